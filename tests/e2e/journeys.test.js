import assert from "node:assert/strict";
import { scenario } from "./playground.js";

const COMMENTED = `# owned by the storage team
apiVersion: v1
kind: Node
metadata:
  name: worker-07
  labels:
    tier: cold # until the migration ends
    spot: yes
spec:
  # drained on Fridays
  unschedulable: true
`;

scenario("paste a commented Node, add a label and a taint, fix, undo, and keep the comments", async (user) => {
  await user.pasteDocument(COMMENTED);
  await user.sees(user.verdict, /1 error/);

  await user.click("Add label");
  await user.type("example.com/team");
  await user.press("Tab");
  await user.type("data");
  await user.click("Add taint");
  await user.type("dedicated");
  await user.press("Tab");
  await user.type("storage");
  await user.field("/spec/taints/0/effect").selectOption("NoSchedule");
  const edited = `${COMMENTED.replace("yes\n", "yes\n    example.com/team: data\n")}  taints:
    - key: dedicated
      value: storage
      effect: NoSchedule
`;
  await user.hasText(edited);

  await user.problems.locator(".fix").click();
  await user.hasText(edited.replace("yes", '"yes"'));
  await user.sees(user.verdict, /^Valid$/);

  await user.press("ControlOrMeta+z");
  await user.hasText(edited);
  await user.sees(user.verdict, /1 error/);

  while ((await user.get("text")) !== COMMENTED) await user.click("Undo");
  await user.click("Redo");
  await user.hasText(/example\.com/);
});

scenario("build an AckConfig from nothing to valid with the keyboard alone, then reload", async (user) => {
  const tabTo = async (locator) => {
    for (let stops = 0; !(await locator.evaluate((element) => element.matches(":focus"))); stops++) {
      assert.ok(stops < 40, `Tab never reaches ${locator}`);
      await user.press("Tab");
    }
  };
  await tabTo(user.button("Choose a kind…"));
  await user.press("Enter");
  await user.type("AckC");
  await user.press("Enter");
  await user.field("/ackInstanceId").waitFor();
  await tabTo(user.button("Blank"));
  await user.press("Enter");
  await user.hasText("");
  await user.sees(user.verdict, /errors/);

  const typed = {
    ackInstanceId: "c0a1b2c3d4e5f60718293a4b5c6d7e8f9",
    namespace: "spark-jobs",
    requestCpu: "0.05",
    requestMemory: "0.5",
    limitCpu: "1.0",
    limitMemory: "2.50",
  };
  const order = await user.form.locator("input").evaluateAll((inputs) => inputs.map((input) => input.name.slice(1)));
  for (const name of order.filter((name) => name in typed)) {
    await tabTo(user.field(`/${name}`));
    await user.type(typed[name]);
  }
  await user.sees(user.verdict, /^Valid$/);

  await user.reload();
  await user.sees(user.verdict, /^Valid$/);
  for (const [name, text] of Object.entries(typed)) assert.equal(await user.field(`/${name}`).inputValue(), text);
});

scenario("markup in a document is text everywhere", async (user, page) => {
  const markup = "<img src=x onerror=alert(1)>";
  await user.pasteDocument("metadata:\n  name: a\n");
  await user.load(`metadata:\n  name: a\n  labels:\n    "${markup}": "${markup}"\n"${markup}": 1\n`);
  await user.editor.evaluate((editor) => {
    editor.baseline = "metadata:\n  name: a\n";
  });
  assert.equal(await user.field(`/metadata/labels/${markup}`).inputValue(), markup);
  for (const pane of [user.problems, user.preview, user.textPane]) await user.sees(pane, /<img src=x onerror/);
  await page.locator(".cm-lintRange-error").first().hover();
  await page.locator(".cm-diagnostic").first().waitFor();
  await user.click("Copy as…");
  await user.sees(page.getByRole("group", { name: "Changes" }), /<img src=x onerror/);
  await user.press("Escape");
  await user.open(`${markup}.yaml`, `apiVersion: a.io/v1\nkind: Safe\nmetadata: {name: "${markup}"}\nspec: {a: b}\n`);
  await user.click("Share");
  await user.sees(user.dialog.getByRole("list").last(), /<img src=x onerror/);
  assert.equal(await page.locator("img[src=x]").count(), 0);
});
