/** A keystroke in a file of 2,000 lines, until its diagnostics arrive: ours, and yaml-language-server's. */

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { createMessageConnection, type PublishDiagnosticsParams } from "vscode-languageserver/node";
import { ROOT } from "../scripts/lib/shell.ts";
import { manifests } from "./lib/manifests.ts";
import { median, printTable } from "./lib/measure.ts";

const GOAL_MS = 20;
const [WARM_UP_KEYS, KEYS] = [10, 40];
const TEXT = manifests(82);
const LINE = TEXT.split("\n").lastIndexOf("  replicas: 3");
const folder = mkdtempSync(join(tmpdir(), "plumbline-"));

/** Every kind as the API server describes it, in one schema that picks by `kind`, as the peer's own for Kubernetes does. */
function kubernetesSchema(): string {
  const read = (name: string) => readFileSync(join(ROOT, "crates/kinds/source", name), "utf8");
  const definitions = JSON.parse(read("openapi.json").replaceAll("#/components/schemas/", "#/definitions/"));
  const kinds: Record<string, { apiVersion: string; kind: string }> = JSON.parse(read("kinds.json"));
  const described = Object.entries(kinds).filter(([name]) => name in definitions);
  for (const [name, { apiVersion, kind }] of described) {
    Object.assign(definitions[name].properties, { apiVersion: { enum: [apiVersion] }, kind: { enum: [kind] } });
  }
  return JSON.stringify({ definitions, oneOf: described.map(([name]) => ({ $ref: `#/definitions/${name}` })) });
}

async function measure(command: string[], settings: Record<string, unknown>) {
  const server = spawn(process.execPath, [...command, "--stdio"], { stdio: ["pipe", "pipe", "ignore"] });
  const connection = createMessageConnection(server.stdout, server.stdin);
  const events = new EventEmitter();
  connection.onNotification("textDocument/publishDiagnostics", (params: PublishDiagnosticsParams) => {
    events.emit(params.diagnostics.length > 0 ? "faulty" : "sound");
  });
  connection.onRequest("workspace/configuration", ({ items }: { items: { section: string }[] }) =>
    items.map(({ section }) => settings[section] ?? {}),
  );
  connection.onRequest(() => null);
  connection.listen();
  const capabilities = { workspace: { configuration: true } };
  await connection.sendRequest("initialize", { processId: null, rootUri: pathToFileURL(folder).href, capabilities });
  await connection.sendNotification("initialized", {});
  await pause(1000);
  const uri = pathToFileURL(join(folder, "all.yaml")).href;
  const opening = { uri, languageId: "yaml", version: 0, text: TEXT };
  await Promise.all([
    once(events, "sound"),
    connection.sendNotification("textDocument/didOpen", { textDocument: opening }),
  ]);

  const [diagnostics, completions] = [[] as number[], [] as number[]];
  for (let key = 1; key <= WARM_UP_KEYS + KEYS; key++) {
    // Each key makes or mends a fault, so an answer that is out of date does not count.
    const [text, verdict] = key % 2 ? ["x", "faulty"] : ["3", "sound"];
    const range = { start: { line: LINE, character: 12 }, end: { line: LINE, character: 13 } };
    const change = { textDocument: { uri, version: key }, contentChanges: [{ range, text }] };
    const typed = performance.now();
    await Promise.all([once(events, verdict), connection.sendNotification("textDocument/didChange", change)]);
    const answered = performance.now();
    const position = { line: LINE, character: 4 };
    const offered = await connection.sendRequest("textDocument/completion", { textDocument: { uri }, position });
    diagnostics.push(answered - typed);
    completions.push(performance.now() - answered);
    assert.match(JSON.stringify(offered), /revisionHistoryLimit/);
    await pause(100);
  }
  connection.dispose();
  server.kill();
  const [keystroke, completion] = [diagnostics, completions].map((times) => median(times.slice(WARM_UP_KEYS)));
  return { "Diagnostics, ms": keystroke ?? Number.NaN, "Completion, ms": completion ?? Number.NaN };
}

const schema = join(folder, "kubernetes.schema");
writeFileSync(schema, kubernetesSchema());
// The peer would otherwise fetch its stores of schemas.
const offline = { schemaStore: { enable: false }, kubernetesCRDStore: { enable: false } };
const yaml = { ...offline, validate: true, completion: true, schemas: { [pathToFileURL(schema).href]: "*.yaml" } };
const ours = await measure([join(ROOT, "pkg/cli.js"), "lsp"], {});
const peer = await measure([join(ROOT, "benches/node_modules/yaml-language-server/bin/yaml-language-server")], {
  yaml,
});
rmSync(folder, { recursive: true });

printTable(`A key in ${TEXT.split("\n").length} lines of manifests (goal: ${GOAL_MS} ms)`, [
  { Server: "plumbline lsp", ...ours, Met: ours["Diagnostics, ms"] <= GOAL_MS },
  { Server: "yaml-language-server", ...peer, Met: "" },
]);
