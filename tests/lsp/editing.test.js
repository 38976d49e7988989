// What the language server does for one file while it is edited.

import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { DEPLOYMENT, service, startEditor } from "./client.js";

const TERRAFORM = `resource "google_compute_instance" "batch" {
  scheduling {
    min_node_cpus = -1
  }
}

resource "null_resource" "other" {}
`;
const PROGRAM = `name: shop
runtime: yaml
resources:
  web:
    type: kubernetes:core/v1:Namespace
    options:
      protcet: true
`;
const EVERYWHERE = { start: { line: 0, character: 0 }, end: { line: 999, character: 0 } };

test("diagnostics follow the typing, at UTF-16 columns and with any line end", async (t) => {
  const editor = await startEditor(t);
  const text = service(80).replace("- port: 80", '- { name: "😀", port: 99999 }').replaceAll("\n", "\r\n");
  const [, port] = await editor.open("web.yaml", text);
  assert.deepEqual(port.range, { start: { line: 7, character: 26 }, end: { line: 7, character: 31 } });
  assert.deepEqual([port.source, port.severity], ["plumbline", 1]);
  assert.match(port.message, /65535/);

  await editor.replace("web.yaml", "😀", "http");
  await editor.replace("web.yaml", "99999", "80");
  await editor.diagnostics("web.yaml", []);
  await editor.replace("web.yaml", "}\r\n  ports", "\r\n  ports");
  await editor.diagnostics("web.yaml", ["syntax/yaml"]);
  await editor.close("web.yaml");
  await editor.diagnostics("web.yaml", []);
});

test("a text that was never saved is checked too", async (t) => {
  const editor = await startEditor(t, {}, { hasRoot: false });
  assert.equal((await editor.open("untitled:Untitled-1", service(0), "yaml")).length, 1);
});

test("manifests, programs and Terraform source have diagnostics, completion, hover and an outline", async (t) => {
  const capabilities = { textDocument: { documentSymbol: { hierarchicalDocumentSymbolSupport: true } } };
  const files = {
    "web.yaml": `${DEPLOYMENT}---\n${service(0, "storefront")}`,
    "Pulumi.yaml": PROGRAM,
    "main.tf": TERRAFORM,
  };
  const editor = await startEditor(t, files, { capabilities });
  const expectations = [
    ["web.yaml", "    ima", "imagePullPolicy", ["Deployment web", "Service web"]],
    ["Pulumi.yaml", "    opt", "options", ["kubernetes:core/v1:Namespace web"]],
    ["main.tf", "    min_", "preemptible", ["google_compute_instance.batch", "null_resource.other"]],
  ];
  for (const [name, before, label, outline] of expectations) {
    assert.equal((await editor.open(name)).length, 1, name);
    const position = editor.after(name, before);
    const items = await editor.ask("completion", name, { position });
    assert.equal(items.find((item) => item.label === label)?.textEdit.range.start.line, position.line, name);
    const { contents } = await editor.ask("hover", name, { position });
    assert.match(contents.value, /\n\n\w+.*\./, name);
    const symbols = await editor.ask("documentSymbol", name);
    assert.deepEqual(
      symbols.map(({ name }) => name),
      outline,
    );
  }
  assert.match((await editor.ask("documentSymbol", "main.tf"))[1].detail, /^not checked: /);
});

test("a space opens the list after a key, and nowhere else", async (t) => {
  const editor = await startEditor(t);
  await editor.open("web.yaml", `${service(80)}  type: \n  `);
  const context = { triggerKind: 2, triggerCharacter: " " };
  const at = (text) => editor.ask("completion", "web.yaml", { position: editor.after("web.yaml", text), context });
  const { textEdit } = (await at("type: ")).find(({ label }) => label === "NodePort");
  assert.deepEqual(await at("type: \n  "), []);
  await editor.change("web.yaml", [textEdit]);
  assert.match(editor.textOf("web.yaml"), /\n {2}type: NodePort\n/);
});

test("a quick fix mends its problem, and fix-all applies only the safe fixes", async (t) => {
  const editor = await startEditor(t);
  const text = `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: a\n  lables: {}\ndata:\n  a: 1.10 # kept\n  b: x\n  c: true\n`;
  await editor.open("map.yaml", text);
  const actions = (range, only) => editor.ask("codeAction", "map.yaml", { range, context: { diagnostics: [], only } });
  const apply = ({ edit }) => editor.change("map.yaml", edit.changes[editor.uriOf("map.yaml")]);

  const [all, ...others] = await actions(EVERYWHERE, ["source.fixAll"]);
  assert.deepEqual([all.kind, others], ["source.fixAll.plumbline", []]);
  await apply(all);
  assert.equal(editor.textOf("map.yaml"), text.replace("1.10", '"1.10"').replace("true", '"true"'));

  const line = { line: 4, character: 0 };
  const [rename] = await actions({ start: line, end: line });
  assert.equal(rename.diagnostics[0].code, "value/unknown-field");
  await apply(rename);
  await editor.diagnostics("map.yaml", []);
  assert.deepEqual(await actions(EVERYWHERE), []);
});

test("it is quiet on files that are not ours", async (t) => {
  const files = {
    ".github/workflows/ci.yaml": "name: CI\non: [push]\njobs:\n  test: { runs-on: linux }\n",
    "chart/Chart.yaml": "apiVersion: v2\nname: chart\nversion: 1.0.0\n",
    "chart/values.yaml": "replicas: 1\nimage: web\ntag: [\n",
    "chart/templates/web.yaml": service("{{ .Values.port }}"),
    "tsconfig.json": '{\n  // A comment\n  "compilerOptions": {},\n}\n',
    "notes.md": service(0),
  };
  const editor = await startEditor(t, files);
  for (const name of Object.keys(files)) {
    assert.deepEqual(await editor.open(name), [], name);
    const position = { line: 1, character: 1 };
    const answers = ["completion", "hover", "documentSymbol"].map((method) => editor.ask(method, name, { position }));
    assert.deepEqual(
      (await Promise.all(answers)).flatMap((answer) => answer ?? []),
      [],
      name,
    );
  }
});

test("it survives a crash of the wasm, and does not call that text sound", async (t) => {
  // No input is known to cause a panic. An encoder that claims to have read past the end of the text does.
  const fault = `const { encodeInto } = TextEncoder.prototype;
    TextEncoder.prototype.encodeInto = function (text, bytes) {
      return text.includes("# crash") ? { read: text.length + 1, written: 0 } : encodeInto.call(this, text, bytes);
    };`;
  const editor = await startEditor(t, { "fault.mjs": fault }, { node: ["--import", "./fault.mjs"] });
  const [failure] = await editor.open("web.yaml", `${service(0)}# crash\n`);
  assert.match(failure.message, /was not checked: .*panicked/s);
  assert.equal(await editor.ask("hover", "web.yaml", { position: { line: 3, character: 3 } }), null);
  await editor.replace("web.yaml", "# crash", "");
  assert.match((await editor.diagnostics("web.yaml"))[0].message, /port/);
});

test("it ends when it is told to", async (t) => {
  const editor = await startEditor(t);
  await editor.open("web.yaml", service(80));
  await editor.connection.sendRequest("shutdown");
  await editor.notify("exit");
  assert.deepEqual(await once(editor.server, "exit"), [0, null]);
});

test("the gap that a draft has in place of a secret is an error until it is filled", async (t) => {
  const editor = await startEditor(t);
  const [gap] = await editor.open("web.yaml", service(80, "SecretWasRemoved"));
  assert.deepEqual([gap.code, gap.severity, gap.range.start], ["editor/removed-secret", 1, { line: 5, character: 19 }]);
  await editor.replace("web.yaml", "SecretWasRemoved", "web");
  await editor.diagnostics("web.yaml", []);
});

test("a file: URI that has no path here is checked as a text in no folder", async (t) => {
  const editor = await startEditor(t);
  for (const uri of ["file:///a%2Fb/web.yaml", "file:///100%/web.yaml"]) {
    assert.equal((await editor.open(uri, service(99999)))[0].severity, 1);
    await editor.close(uri);
  }
  assert.deepEqual(await editor.open("web.yaml", service(80)), []);
});
