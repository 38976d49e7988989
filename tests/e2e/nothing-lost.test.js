import assert from "node:assert/strict";
import { scenario } from "./playground.js";
import { eventually } from "./user.js";

const LABELLED = "metadata:\n  name: worker-07\n  labels:\n    team: data\n    disk: hdd # slow\n    zone: b\n";
const TAINTED = `${LABELLED}spec:
  taints:
    - key: a
      value: one
      effect: NoSchedule # for now
    - key: b
      effect: NoExecute
`;

scenario("a double click removes one row, and applies one fix", async (user) => {
  await user.load(TAINTED);
  await user.button("Remove label team").dblclick({ delay: 50 });
  await user.button("Remove taint 1").dblclick({ delay: 50 });
  const { metadata, spec } = await user.get("value");
  assert.deepEqual(metadata.labels, { disk: "hdd", zone: "b" });
  assert.deepEqual(spec.taints, [{ key: "b", effect: "NoExecute" }]);

  await user.load(`${LABELLED}qqq: 1\nzzz: 1\n`);
  await user.problems.locator(".fix").first().dblclick({ delay: 50 });
  await user.hasText(`${LABELLED}zzz: 1\n`);
});

scenario("pasting into a row's first cell keeps the cells that the paste does not name", async (user, page) => {
  await user.load(TAINTED);
  await user.field("/spec/taints/0/key").selectText();
  await user.paste("gpu=two");
  await user.hasText(TAINTED.replace("key: a", "key: gpu").replace("value: one", "value: two"));

  await user.click("Add label");
  await page.getByLabel("New label value").fill("held");
  await user.press("Shift+Tab");
  await user.paste("first\nsecond=2");
  await user.hasText(/first: held\n {4}second: "2"/);
});

scenario("a half-written row stays through edits to the text", async (user, page) => {
  await user.load(LABELLED);
  await user.click("Add label");
  await page.getByLabel("New label value").fill("web");
  await user.textPane.focus();
  await user.press("ControlOrMeta+End");
  await user.type("# note");
  assert.equal(await page.getByLabel("New label value").inputValue(), "web");

  await user.form.locator(".key").last().fill("zone");
  await user.textPane.focus();
  await user.press("ControlOrMeta+End", "ArrowUp", "End", "ArrowLeft", "ArrowLeft", "ArrowLeft");
  await user.type("s");
  await user.sees(user.problems, /"zone" is free now/);
  await user.click("Write the row");
  assert.deepEqual((await user.get("value")).metadata.labels, { team: "data", disk: "hdd", zones: "b", zone: "web" });
  await user.sees(user.verdict, /^Valid$/);
});

scenario("a half-written row stays when a pasted text makes the example a file, and after Undo", async (user, page) => {
  const node = (name) => `apiVersion: v1\nkind: Node\n${LABELLED.replace("worker-07", name)}`;
  const held = () => page.getByLabel("New label value").inputValue();
  await user.click("Add label");
  await page.getByLabel("New label value").fill("web");
  await user.pasteDocument(`${node("a")}---\n${node("b")}`);
  await user.isOn("pasted.yaml");
  assert.equal(await held(), "web");

  // Selecting all does not turn to the last resource.
  await user.pasteDocument(`${node("c")}---\n${node("b")}`);
  await eventually(async () => assert.equal(await user.field("/metadata/name").inputValue(), "c"));
  assert.equal(await held(), "web");

  await user.press("ControlOrMeta+z", "ControlOrMeta+z");
  await user.isOn("node.yaml");
  assert.equal(await held(), "web");
});

scenario("a field that is cleared, left and filled again has its place and its comments", async (user) => {
  const text = `${LABELLED}spec:\n  # set by hand\n  providerID: a # from the cloud\n  unschedulable: true # Fridays\n  podCIDR: 10.0.0.0/24\n`;
  await user.load(text);
  await user.field("/spec/providerID").fill("");
  await user.field("/metadata/name").fill("w");
  await user.field("/spec/podCIDR").fill("10.10.0.0/24");
  assert.doesNotMatch(await user.get("text"), /providerID/);
  await user.field("/spec/providerID").pressSequentially("bc");
  await user.field("/spec/unschedulable").selectOption("");
  await user.field("/spec/unschedulable").selectOption("false");
  await user.hasText(
    text.replace("worker-07", "w").replace(": a #", ": bc #").replace("true", "false").replace("10.0.", "10.10."),
  );
});

scenario("text that is typed and at once replaced can be reached by Undo, in both panes", async (user) => {
  await user.load("");
  await user.textPane.focus();
  await user.type("# first");
  await user.press("ControlOrMeta+a");
  await user.type("# second");
  await user.press("ControlOrMeta+z");
  await user.hasText("# first");

  await user.load(LABELLED);
  await user.field("/metadata/name").selectText();
  await user.type("none");
  await user.press("ControlOrMeta+a", "Backspace");
  await user.type("other");
  await user.press("ControlOrMeta+z");
  await user.hasText(LABELLED.replace("worker-07", "none"));
  await user.press("ControlOrMeta+z");
  await user.hasText(LABELLED);
});

scenario("the diff's baseline survives a cut and paste, and comes back with Undo", async (user) => {
  const hasBaseline = (text) => eventually(async () => assert.equal(await user.get("baseline"), text));
  await user.load(LABELLED);
  await user.field("/metadata/labels/zone").fill("c");
  await user.click("Diff");
  await user.textPane.focus();
  await user.press("ControlOrMeta+a", "ControlOrMeta+x", "ControlOrMeta+v", "ControlOrMeta+a", "ControlOrMeta+v");
  await user.sees(user.preview, /kubectl patch node worker-07 .*"zone": "c"/);
  await hasBaseline(LABELLED);

  const other = "metadata:\n  name: other\n";
  await user.pasteDocument(other);
  await hasBaseline(other);
  await user.press("ControlOrMeta+z");
  await hasBaseline(LABELLED);
  await user.sees(user.preview, /kubectl patch node worker-07 .*"zone": "c"/);
  await user.press("ControlOrMeta+y");
  await hasBaseline(other);
});

scenario("to JSON and back gives the same text, and asks first after an edit", async (user, page) => {
  const spelt = `# ours\n${LABELLED}    a: 1.10\n    b: 010\n    c: yes\n`;
  for (const text of ["", "# only a note\n", spelt]) {
    await user.load(text);
    await user.click("JSON");
    await user.hasText(/^\{/);
    await user.click("YAML");
    await user.hasText(text);
  }
  await user.click("JSON");
  await user.field("/metadata/name").fill("b");
  await user.click("YAML");
  await user.sees(page.getByRole("alert"), /without the comments/);
  await user.hasText(/^\{/);
  await user.click("Convert anyway");
  await user.hasText(/^metadata:\n {2}name: b\n/);

  await user.load("{}");
  await user.click("YAML");
  await user.hasText("");
});

scenario("a cleared field has its comments back after a look at another resource", async (user) => {
  const node = (name, id) =>
    `apiVersion: v1\nkind: Node\nmetadata: {name: ${name}}\nspec:\n  # by hand\n  providerID: ${id} # cloud\n  unschedulable: true\n`;
  await user.open("nodes.yaml", `${node("a", "x")}---\n${node("b", "y")}`);
  for (const name of [/^b/, /^a/]) {
    await user.field("/spec/providerID").fill("");
    await user.editor.getByRole("option", { name }).click();
  }
  await user.field("/spec/providerID").fill("z");
  await user.hasText(new RegExp(`^${node("a", "z")}---\n(?!.*providerID)`, "s"));
});

scenario("the other syntax has the line ends of the text", async (user, page) => {
  await user.load("metadata:\r\n  name: a\r\n");
  await user.click("JSON", page.getByRole("group", { name: "Syntax" }));
  await user.hasText('{\r\n  "metadata": {\r\n    "name": "a"\r\n  }\r\n}\r\n');
});
