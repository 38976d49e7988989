import assert from "node:assert/strict";
import { scenario } from "./playground.js";
import { UNKNOWN } from "./user.js";

const NAMED = "metadata:\n  name: worker-07\n";

scenario("what was not checked is named, and never called valid", async (user) => {
  await user.load(`metadata:\n  name: ${UNKNOWN}\n`);
  await user.sees(user.verdict, /^No errors, 1 value not checked$/);
  await user.sees(user.problems, /Not checked: metadata\.name/);

  await user.chooseModel("Pulumi.yaml");
  await user.load("name: a\nruntime: yaml\nresources:\n  b:\n    type: aws:s3:Bucket\n");
  await user.sees(user.verdict, /^No errors, .*1 resource not checked$/);
});

scenario("a file is not called valid beside an error, or over what was skipped", async (user, page) => {
  const nodes = ["a", "b"].map((name) => `apiVersion: v1\nkind: Node\nmetadata: {name: ${name}}\n---\n`).join("");
  const mixed = `${nodes}apiVersion: example.com/v1\nkind: Widget\nmetadata: {name: w}\n`;
  await user.open("mixed.yaml", mixed);
  await user.sees(user.verdict, /^No errors, .*not checked/);
  await user.open("broken.yaml", `${nodes}metadata: [\n`);
  await user.sees(user.verdict, /^\d+ error/);

  const tooLarge = `# ${"-".repeat(2 << 20)}\n`;
  const summary = (name) => page.getByRole("region", { name }).getByRole("status");
  await user.drop("mixed-dump.yaml", tooLarge + mixed);
  await user.sees(summary("mixed-dump.yaml"), /no errors in what was checked/);
  await user.drop("broken-dump.yaml", `${tooLarge}${nodes}metadata: [\n`);
  await user.sees(summary("broken-dump.yaml"), /^Found(?!.*valid)/);
});

scenario("broken or unchecked text is not said to be accepted, and gets no patch", async (user, page) => {
  await user.load(NAMED);
  await user.click("Diff");
  await user.textPane.focus();
  await user.press("ControlOrMeta+End");
  await user.paste("spec: {unschedulable: true}");
  await user.sees(user.preview, /would be accepted.*kubectl patch/s);
  await user.press("Backspace");
  await user.sees(user.preview, /cannot be read/);
  await user.click("Copy as…");
  assert.doesNotMatch(await page.getByRole("dialog").innerText(), /accepted|kubectl/);
  await user.press("Escape");

  await user.textPane.focus();
  await user.paste(`, providerID: ${UNKNOWN}}`);
  await user.sees(user.preview, /1 value not checked/);
  assert.doesNotMatch(await user.preview.innerText(), /accepted/);
});

scenario("copying an invalid document says so", async (user, page) => {
  await user.load("metadata:\n  name: Not A Name\n");
  await user.click("Copy as…");
  const dialog = page.getByRole("dialog");
  for (const format of ["YAML", "JSON"]) {
    await user.click(format, dialog);
    await user.sees(dialog, /not valid: it has 1 error/);
  }
  await user.click("Copy", dialog);
  await user.sees(dialog, /Copied, with 1 error/);
});

scenario("only the targets that can work for a model are offered", async (user, page) => {
  const offered = {
    Node: "YAML,JSON,TypeScript,Python,Kotlin,Pulumi YAML",
    Allocation: "YAML,JSON,TypeScript,Python,Kotlin",
    AckConfig: "YAML,JSON,TypeScript,Python,Kotlin,Pulumi YAML,Terraform",
  };
  for (const [model, formats] of Object.entries(offered)) {
    await user.chooseModel(model);
    await user.click("Blank");
    await user.click("Copy as…");
    const labels = await page.getByRole("group", { name: "Format" }).getByRole("button").allInnerTexts();
    assert.equal(labels.join(), formats);
    await user.press("Escape");
  }
});

scenario("a value that the code will hold is in the form without asking", async (user) => {
  await user.sees(user.form.locator('[data-pointer="/spec/podCIDRs"]'), /10\.244\.7\.0\/24/);
  await user.chooseModel("InstanceScheduling");
  await user.sees(user.field("/automaticRestart"), /false \(default\)/);
  await user.chooseModel("InstanceGroupManager");
  await user.load("updatePolicies:\n  - type: PROACTIVE\n    minReadySec: 0\n");
  assert.equal(await user.field("/updatePolicies/0/minReadySec").inputValue(), "0");
});

scenario("an update is not said to be accepted over a shape, or beside an error", async (user) => {
  const lease =
    "apiVersion: coordination.k8s.io/v1\nkind: Lease\nmetadata: {name: a}\nspec: {leaseDurationSeconds: 4}\n";
  await user.open("lease.yaml", lease);
  await user.field("/spec/leaseDurationSeconds").fill("5");
  await user.click("Diff");
  await user.sees(user.preview, /No errors in this update, but only its shape is checked/);

  await user.open("settings.yaml", "kind: ConfigMap\nmetadata: {name: a}\ndata: {k: v}\n");
  await user.field("/data/k").fill("w");
  await user.click("Diff");
  await user.sees(user.preview, /No errors in this update, but the document has errors/);
});

scenario("the review of a file says which resource it compares", async (user) => {
  const [a, b] = ["a", "b"].map((name) => `apiVersion: v1\nkind: Node\nmetadata: {name: ${name}}\n`);
  await user.open("nodes.yaml", `${a}---\n${b}`);
  await user.field("/metadata/name").fill("c");
  await user.click("Diff");
  await user.sees(user.preview, /In Node c\. Each other resource has its own diff/);
  await user.editor.getByRole("option", { name: /^b/ }).click();
  await user.click("Copy as…");
  await user.sees(user.dialog, /The text has changed since it was loaded, but no value in Node b has/);
});

scenario("a manifest that has lost its kind is not taken for a Node, and nameless parts have lines", async (user) => {
  await user.open("a.yaml", "apiVersion: v1\nmetadata: {name: a}\n");
  await user.sees(user.problems, /must name its kind/);
  await user.open("b.yaml", "apiVersion: v1\nkind: Node\nmetadata: {name: a}\n---\nb: 1\n---\nc: 1\n");
  await user.sees(user.problems, /Not checked: the document at line 5, the document at line 7/);
});

scenario("a count that the limit has cut short says so", async (user) => {
  await user.load(`${NAMED}  labels:\n${Array.from({ length: 1100 }, (_, index) => `    a ${index}: b\n`).join("")}`);
  await user.sees(user.verdict, /more not listed/);
});
