// A whole file of manifests in the element.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import axe from "axe-core";
import { edit } from "plumbline-iac";
import { eventually } from "./user.js";
import { scenario } from "./whole-file.js";

const SHOP = `# The shop
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  labels:
    version: "1.10" # as released
spec:
  replicas: 2 # for now
  selector: { matchLabels: { app: web } }
  template:
    metadata: { labels: { app: web } }
    spec:
      containers:
        - { name: web, image: "nginx:1.27" }
---
# Its address
apiVersion: v1
kind: Service
metadata:
  name: front
  labels:
    tier: edge
spec:
  ports:
    - port: 70000
---
apiVersion: example.com/v1
kind: Widget
metadata: { name: gear }
spec: { teeth: 12 }
`;

const WIDGETS = `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: { name: widgets.example.com }
spec:
  group: example.com
  scope: Namespaced
  names: { plural: widgets, kind: Widget }
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec: { type: object, properties: { teeth: { type: integer, maximum: 20 } } }
`;

const node = (name) => `- apiVersion: v1\n  kind: Node\n  metadata:\n    name: ${name}\n    labels: { v: "1.10" }\n`;
const NODES = `apiVersion: v1\nkind: List\nitems:\n${["a", "b", "c"].map(node).join("")}`;
const CONFIG = "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: settings # new\n";

scenario("the outline lists each resource with its verdict, and follows the cursor", async (user) => {
  await user.open(SHOP, "shop.yaml");
  await user.seesOutline(["web Deployment Valid", "front Service 1 error", "gear Widget Not checked"]);
  await user.sees(user.verdict, /^1 error, 1 resource not checked$/);

  await user.goToLine("# Its address");
  await user.isOn("front");
  await user.goToLine("port: 70000");
  await user.press("Backspace");
  await user.seesOutline(["web Deployment Valid", "front Service Valid", "gear Widget Not checked"]);
  await user.sees(user.verdict, /^No errors, 1 resource not checked$/);
  assert.equal(await user.field("/spec/ports/0/port").inputValue(), "7000");

  await user.outline.press("ArrowDown");
  await user.sees(user.form, /not checked, and has no form: .*Widget/);
  await user.sees(user.preview, /"teeth": 12/);
});

scenario("the form changes only what it touches, and the file keeps its mark and line ends", async (user) => {
  const saved = (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`;
  await user.open(saved(SHOP));
  await user.field("/spec/replicas").fill("3");
  await user.row("front").click();
  await user.field("/metadata/name").pressSequentially("store");
  await user.isOn("storefront");
  await user.goToLine("tier: edge");
  await user.type("\nzone: a");
  const edited = SHOP.replace("2 # for", "3 # for").replace("front", "storefront");
  await user.hasText(saved(edited.replace("edge\n", "edge\n    zone: a\n")));

  await user.pasteDocument(CONFIG);
  await user.hasText(saved(CONFIG));
});

scenario("a problem in the list leads to its resource, and its fix and undo reach any document", async (user) => {
  await user.open(SHOP.replace("  ports:", "  prots:"));
  await user.click("Service front: spec.prots", user.problems);
  await user.isOn("front");
  await user.isIn(user.field("/spec/prots"));

  await user.row("web").click();
  await user.problems.locator(".fix").first().click();
  await user.hasText(SHOP);
  await user.click("Undo");
  await user.isOn("front");
});

scenario("each item of a List is a resource, with its own diff, patch and copy", async (user, page) => {
  await user.open(NODES, "dumps/nodes.yaml");
  await user.seesOutline(["a Node Valid", "b Node Valid", "c Node Valid"]);
  await user.row("b").click();
  await user.field("/metadata/labels/v").fill("two");
  const edited = NODES.replace(node("b"), node("b").replace("1.10", "two"));
  await user.hasText(edited);

  // The resource is compared with itself, wherever it has moved.
  await user.editor.evaluate((editor, baseline) => Object.assign(editor, { baseline }), NODES.replace(node("a"), ""));
  await user.click("Diff", user.preview);
  await user.sees(user.preview, /kubectl patch node b --type merge -p '{"metadata": {"labels": {"v": "two"}}}'/);
  const own = 'apiVersion: v1\nkind: Node\nmetadata:\n  name: b\n  labels: { v: "two" }\n';
  assert.equal(await user.copyAs("YAML"), own);
  assert.match(await user.copyAs("TypeScript"), /Node\("b"/);

  await user.click("Copy as…");
  await user.click("Whole file");
  const [download] = await Promise.all([page.waitForEvent("download"), user.click("Download")]);
  assert.equal(download.suggestedFilename(), "nodes.yaml");
  assert.equal(await readFile(await download.path(), "utf8"), edited);
});

scenario("a custom resource has a form by the host's definitions, or by the file's own", async (user) => {
  await user.open(SHOP);
  await user.row("gear").click();
  await user.editor.evaluate((editor, text) => {
    editor.crds = [window.api.loadCrds(text)];
  }, WIDGETS);
  await user.field("/spec/teeth").fill("21");
  await user.sees(user.row("gear"), /1 error/);
  await user.field("/spec/teeth").fill("20");
  await user.hasText(SHOP.replace("teeth: 12", "teeth: 20"));
  assert.match(await user.copyAs("TypeScript"), /CustomResource\("gear".*teeth: 20/s);

  await user.open(`${SHOP}---\n${WIDGETS}`);
  await user.row("gear").click();
  await user.field("/spec/teeth").fill("21");
  await user.sees(user.row("gear"), /1 error/);
});

scenario("a host adds a document, reveals a place, and lists problems of its own", async (user, page) => {
  await user.open(SHOP);
  assert.equal(await user.editor.evaluate((editor, text) => editor.addDocument(text), CONFIG), true);
  await user.hasText(`${SHOP}---\n${CONFIG}`);
  await user.isOn("settings");
  assert.equal(await page.evaluate(() => window.changes), 1);
  await user.click("Undo");
  await user.hasText(SHOP);

  const offset = SHOP.indexOf("replicas");
  await user.editor.evaluate((editor, offset) => {
    const at = (offset) => ({ offset, line: 9, column: 3 });
    const range = { start: at(offset), end: at(offset + 8) };
    editor.extraProblems = [{ code: "host/gap", severity: "error", message: "too few", pointer: "", range }];
    editor.reveal(offset);
  }, offset);
  await user.isOn("web");
  await user.sees(user.row("web"), /1 error/);
  await user.sees(user.problems, /too few/);
  await user.sees(page.locator(".cm-lintRange-error").first(), /^replicas$/);
  await user.textPane.focus();
  await user.type("# ");
  await user.hasText(SHOP.replace("replicas", "# replicas"));

  await user.open(NODES);
  await user.editor.evaluate((editor, text) => editor.addDocument(text), CONFIG);
  await user.isOn("settings");
  assert.equal(
    await user.get("text"),
    `${NODES}- apiVersion: v1\n  kind: ConfigMap\n  metadata:\n    name: settings\n`,
  );
});

scenario("a host's problem that lies outside every resource is put down to none", async (user) => {
  await user.open(`# to do\n${CONFIG}`);
  await user.editor.evaluate((editor) => {
    const at = (offset) => ({ offset, line: 1, column: offset + 1 });
    const range = { start: at(2), end: at(7) };
    editor.extraProblems = [{ code: "host/note", severity: "error", message: "not done", pointer: "", range }];
  });
  await user.sees(user.problems, /not done\s+line 1$/);
  await user.sees(user.row("settings"), /Valid/);
  await user.sees(user.verdict, /^1 error$/);
});

scenario("a half-written row outlasts a look at another resource, and a cut and paste of all", async (user) => {
  await user.open(SHOP);
  await user.row("front").click();
  await user.click("Add label", user.form);
  await user.form.getByLabel("New label value").fill("half");
  await user.row("web").click();
  await user.sees(user.row("front"), /2 errors/);

  await user.textPane.focus();
  await user.press("ControlOrMeta+a", "ControlOrMeta+x");
  await user.hasText("");
  await user.sees(user.verdict, /nothing checked|error/);
  await user.press("ControlOrMeta+v");
  await user.row("front").click();
  assert.equal(await user.form.getByLabel("New label value").inputValue(), "half");

  await user.pasteDocument(SHOP.replace("  labels:\n    tier: edge\n", ""));
  await user.row("front").click();
  await user.sees(user.row("front"), /1 error/);
});

scenario("broken text keeps the form waiting, and gets no patch", async (user) => {
  await user.open(SHOP);
  await user.field("/spec/replicas").fill("3");
  await user.goToLine("name: web");
  await user.type(": [");
  await user.sees(user.form, /cannot be read at line 5/);
  assert.equal(await user.field("/spec/replicas").inputValue(), "3");
  await user.click("Diff", user.preview);
  await user.sees(user.preview, /nothing to compare/);
});

scenario("a saved state gives back the text, the baseline, and the YAML behind its JSON", async (user, page) => {
  const yaml = "apiVersion: v1\nkind: Node\nmetadata:\n  name: a # first\n";
  await user.open(yaml);
  await user.field("/metadata/name").fill("b");
  await user.click("JSON", page.getByRole("group", { name: "Syntax" }));
  await user.hasText(/^{/);
  const state = await user.editor.evaluate((editor) => JSON.stringify(editor.saveState()));
  const fixture = await readFile(new URL("fixtures/editor-state-v1.json", import.meta.url), "utf8");
  assert.deepEqual(JSON.parse(state), JSON.parse(fixture));

  await user.open("");
  await user.editor.evaluate((editor, state) => editor.restoreState(JSON.parse(state)), fixture);
  assert.equal(await user.get("baseline"), yaml);
  await user.click("YAML", page.getByRole("group", { name: "Syntax" }));
  await user.hasText(yaml.replace("a # first", "b # first"));

  await assert.rejects(
    user.editor.evaluate((editor) => editor.restoreState({ version: 2 })),
    /saved by a newer release/,
  );
  await eventually(async () => assert.equal(await user.get("dirty"), true));
});

scenario("an image that is typed key by key is written as one edit would write it", async (user) => {
  for (const container of ["{ name: web, image: old }", "name: web\n          image: old"]) {
    const text = SHOP.replace('{ name: web, image: "nginx:1.27" }', container);
    const pointer = "/spec/template/spec/containers/0/image";
    await user.open(text);
    await user.field(pointer).selectText();
    let value = "";
    for (const key of "12:30/a:b@c") {
      await user.type(key);
      value += key;
      await user.hasText(edit(text, [{ op: "replace", path: pointer, value }]).text);
    }
  }
});

scenario("a key in one group leaves the others right, with their problems, defaults and fixes", async (user) => {
  await user.open(SHOP.replace("replicas: 2", 'replicas: "2"'));
  await user.field("/metadata/name").pressSequentially("our-");
  await user.form.locator(".fix").first().click();
  await user.hasText(SHOP.replace("name: web", "name: our-web"));

  await user.goToLine("nginx");
  await user.press("ArrowLeft", "ArrowLeft", "ArrowLeft");
  await user.type(".1");
  const image = user.field("/spec/template/spec/containers/0/image");
  await eventually(async () => assert.equal(await image.inputValue(), "nginx:1.27.1"));
  await user.editor.evaluate((editor) => editor.toggleAttribute("readonly"));
  await eventually(async () => assert.equal(await image.isEditable(), false));
});

scenario(
  "on a phone the outline leads to each form, fits the screen, and has no fault of accessibility",
  async (user, page) => {
    await user.open(SHOP, "shop.yaml");
    await user.row("front").tap();
    await user.field("/metadata/name").fill("back");
    await user.isOn("back");
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => window.axe.run("plumbline-editor", { preload: false }));
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      [],
    );
  },
  { viewport: { width: 375, height: 667 }, hasTouch: true },
);
