// The language server follows what lies around a file: settings, definitions and neighbours.

import assert from "node:assert/strict";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { ROOT } from "../../scripts/lib/shell.ts";
import { DEPLOYMENT, service, startEditor } from "./client.js";

const definition = (type) => `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: { name: widgets.example.com }
spec:
  group: example.com
  scope: Namespaced
  names: { kind: Widget, plural: widgets }
  versions:
    - name: v1
      served: true
      storage: true
      schema: { openAPIV3Schema: { type: object, properties: { size: { type: ${type} } } } }
`;
const WIDGET = "apiVersion: example.com/v1\nkind: Widget\nmetadata: { name: a }\nsize: large\n";
const WRONG_TYPE = ["value/wrong-type"];

test("settings hold from the moment that they are written, though the editor tells of nothing", async (t) => {
  const editor = await startEditor(t, { "apps/web.yaml": service("__PORT__") });
  const settings = join(editor.folder, "plumbline.yaml");
  assert.equal((await editor.open("apps/web.yaml"))[0].severity, 1);

  writeFileSync(settings, "placeholders: [__*__]\nexlude: []\n");
  await editor.diagnostics("apps/web.yaml", []);
  await editor.diagnostics("plumbline.yaml", ["value/unknown-field"]);
  rmSync(settings);
  await editor.diagnostics("apps/web.yaml", WRONG_TYPE);
  await editor.diagnostics("plumbline.yaml", []);
});

test("a definition holds when it appears, changes on the disk, is typed in, is closed unsaved, and goes", async (t) => {
  const capabilities = { workspace: { didChangeWatchedFiles: { dynamicRegistration: true } } };
  const editor = await startEditor(t, { "apps/widget.yaml": WIDGET }, { capabilities });
  const path = join(editor.folder, "crds/widget.yaml");
  const expect = (codes) => editor.diagnostics("apps/widget.yaml", codes);
  assert.deepEqual(await editor.open("apps/widget.yaml"), []);
  assert.equal(editor.requests[0].params.registrations[0].method, "workspace/didChangeWatchedFiles");

  mkdirSync(join(editor.folder, "crds"));
  writeFileSync(path, definition("integer"));
  await editor.notify("workspace/didChangeWatchedFiles", {
    changes: [{ uri: editor.uriOf("crds/widget.yaml"), type: 1 }],
  });
  await expect(WRONG_TYPE);
  writeFileSync(path, definition("string"));
  await expect([]);

  await editor.open("crds/widget.yaml");
  await editor.replace("crds/widget.yaml", "type: string", "type: boolean");
  await expect(WRONG_TYPE);
  await editor.close("crds/widget.yaml");
  await expect([]);

  writeFileSync(path, definition("integer"));
  await expect(WRONG_TYPE);
  rmSync(path);
  await expect([]);
});

test("so does one that the settings name, in a folder that git ignores", async (t) => {
  const files = {
    ".gitignore": "vendor\n",
    "plumbline.yaml": "crds: [vendor]\n",
    "vendor/a.yaml": definition("integer"),
  };
  const editor = await startEditor(t, files);
  assert.equal((await editor.open("widget.yaml", WIDGET)).length, 1);
  writeFileSync(join(editor.folder, "vendor/a.yaml"), definition("string"));
  await editor.diagnostics("widget.yaml", []);
});

test("a file outside every workspace has the definitions of its own folder", async (t) => {
  const editor = await startEditor(t, { "crd.yaml": definition("integer") }, { hasRoot: false });
  assert.equal((await editor.open("widget.yaml", WIDGET)).length, 1);
});

test("a warning across files points to the other file, and follows its unsaved text", async (t) => {
  const editor = await startEditor(t, { "service.yaml": service(80, "storefrnot"), "deployment.yaml": DEPLOYMENT });
  const [warning] = await editor.open("service.yaml");
  assert.equal(warning.relatedInformation[0].location.uri, editor.uriOf("deployment.yaml"));
  await editor.open("deployment.yaml", DEPLOYMENT.replaceAll("storefront", "storefrnot"));
  await editor.diagnostics("service.yaml", []);
  await editor.close("deployment.yaml");
  await editor.diagnostics("service.yaml", [warning.code]);
});

test("an organisation's rules run only by --rules, and what they log does not break the protocol", async (t) => {
  const rules = `import { Service } from "${pathToFileURL(join(ROOT, "pkg/kubernetes.js"))}";
    console.log("loaded");
    const check = () => (console.log("checked"), [{ pointer: "/metadata/name", message: "not this name" }]);
    export default Service.extend({ rules: [{ code: "acme/name", check }] });`;
  const files = { "rules.mjs": rules, "web.yaml": service(80) };
  const editor = await startEditor(t, files, { args: ["--rules", "rules.mjs"] });
  const [own] = await editor.open("web.yaml");
  assert.deepEqual([own.code, own.range.start.line], ["acme/name", 3]);
  assert.deepEqual(await (await startEditor(t, files)).open("web.yaml"), []);
});
