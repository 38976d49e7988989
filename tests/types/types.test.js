// Compiles the files beside this one as a user would: against the packed package, strictly, libraries included.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { copyFileSync, cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { capture, ROOT } from "../../scripts/lib/shell.ts";
import { createConsumer } from "../support/consumer.js";

const consumer = createConsumer();
for (const scope of ["@standard-schema", "@tanstack"]) {
  cpSync(join(ROOT, "node_modules", scope), join(consumer, "node_modules", scope), { recursive: true });
}

const TSC = join(ROOT, "node_modules/.bin/tsc");

function compile(source, name, flags) {
  copyFileSync(join(ROOT, "tests/types", source), join(consumer, name));
  assert.equal(capture(TSC, [name, "--noEmit", "--strict", "--target", "es2022", ...flags], { cwd: consumer }), "");
}

test("the models' types hold in an ES module, without the DOM", () => {
  compile("models.ts", "models.mts", ["--module", "nodenext", "--lib", "es2022"]);
});

test("the models' types hold in CommonJS", () => {
  compile("models.ts", "models.cts", ["--module", "node16", "--lib", "es2022"]);
});

test("the kinds' types hold in both module systems", () => {
  compile("kinds.ts", "kinds.mts", ["--module", "nodenext", "--lib", "es2022"]);
  compile("kinds.ts", "kinds.cts", ["--module", "node16", "--lib", "es2022"]);
});

test("programs that were written for version 0.1.0 still compile", () => {
  compile("released.ts", "released.mts", ["--module", "nodenext", "--lib", "es2022"]);
  compile("released-names.ts", "released-names.mts", ["--module", "nodenext", "--lib", "es2022"]);
});

test("results narrow, and extended models keep their types", () => {
  compile("helpful.ts", "helpful.mts", ["--module", "nodenext", "--lib", "es2022,dom"]);
});

test("a mistake in create is one short error", () => {
  const mistakes = [
    'InstanceScheduling.create({ provisioningModel: "CHEAP" });',
    "InstanceScheduling.create({ preemptable: true });",
    'Node.create({ metadata: { name: "a" }, spec: { taints: [{ key: "a", effect: "NoSchedul" }] } });',
    'Pod.create({ spec: { containers: [{ name: "a" }] } });',
  ];
  const imports = 'import { InstanceScheduling, Node, Pod } from "plumbline-iac/kubernetes";';
  writeFileSync(join(consumer, "mistakes.mts"), [imports, ...mistakes].join("\n"));
  const flags = ["--noEmit", "--strict", "--module", "nodenext", "--pretty", "false"];
  const { stdout } = spawnSync(TSC, ["mistakes.mts", ...flags], { cwd: consumer, encoding: "utf8" });
  const lines = stdout.trim().split("\n");
  assert.equal(lines.length, mistakes.length, stdout);
  for (const [index, word] of ["CHEAP", "preemptable", "NoSchedul", "'image' is missing"].entries()) {
    assert.ok(lines[index].includes(word) && lines[index].length < 200, lines[index]);
  }
});

test("comments give units and defaults", () => {
  const declared = (file) => readFileSync(join(ROOT, "pkg/types", file), "utf8").replace(/\s*\n\s*\*? ?/g, " ");
  assert.match(declared("generated/crate.d.cts"), /Unit: GiB\. Default: `limitMemory`\. \/ requestMemory/);
  assert.match(declared("kubernetes/types.d.cts"), /Unit: seconds\. Default: `10`\. \*\/ periodSeconds/);
});

test("the browser entries' types hold under a bundler", () => {
  compile("browser.ts", "browser.ts", ["--module", "preserve", "--lib", "es2022,dom"]);
});

test("no public type is any", () => {
  const folder = join(ROOT, "pkg/types");
  for (const file of readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".cts"))) {
    const code = readFileSync(join(folder, file), "utf8").replace(/\/\*.*?\*\/|"[^"\n]*"/gs, "");
    assert.doesNotMatch(code, /\bany\b/, file);
  }
});
