import assert from "node:assert/strict";
import { scenario } from "./playground.js";

const TYPO = "metadata:\n  name: worker-07\nspec:\n  taints:\n    - key: gpu\n      effect: NoSchedul\n";

scenario("a problem is underlined, links to its line, and is fixed from the tooltip or by key", async (user, page) => {
  await user.load(TYPO);
  const underline = page.locator(".cm-lintRange-error");
  assert.equal(await underline.innerText(), "NoSchedul");
  await underline.hover();
  await page.locator(".cm-diagnosticAction").click();
  await user.hasText(/NoSchedule\n/);
  assert.equal(await underline.count(), 0);

  await user.click("Undo");
  await user.click("line 6");
  await user.isIn(user.textPane);
  await user.press("ControlOrMeta+.");
  await user.hasText(/NoSchedule\n/);
});

scenario("fields and values complete, and hovering gives help", async (user, page) => {
  await user.load("metadata:\n  name: worker-07\nspec:\n  taints:\n    - key: gpu");
  const accept = async (label) => {
    await page.getByRole("option", { name: label }).and(page.locator("li")).click();
  };
  await user.textPane.focus();
  await user.press("ControlOrMeta+End", "Enter");
  await user.type("eff");
  await accept(/^effect/);
  await user.type("NoE");
  await accept(/^NoExecute/);
  await user.hasText(/ {4}- key: gpu\n {6}effect: NoExecute$/);

  await user.textPane.getByText("taints").hover();
  await user.sees(page.locator(".hover-help"), /spec\.taints.*\n.*\w/s);
});

scenario("one history covers both panes", async (user) => {
  await user.load("metadata:\n  name: a");
  await user.field("/metadata/name").fill("b");
  await user.textPane.focus();
  await user.press("ControlOrMeta+End");
  await user.type("-7 # new");
  await user.field("/metadata/name").focus();
  await user.press("ControlOrMeta+z");
  await user.hasText("metadata:\n  name: b");
  await user.textPane.focus();
  await user.press("ControlOrMeta+z");
  assert.equal(await user.field("/metadata/name").inputValue(), "a");
  await user.press("ControlOrMeta+Shift+z", "ControlOrMeta+y");
  await user.hasText("metadata:\n  name: b-7 # new");
});

scenario("CRLF line ends survive typing, and underlines stay in place", async (user, page) => {
  const text = TYPO.replaceAll("\n", "\r\n");
  await user.load(text);
  assert.equal(await page.locator(".cm-lintRange-error").innerText(), "NoSchedul");
  await user.textPane.focus();
  await user.press("ControlOrMeta+Home", "ArrowDown", "End");
  await user.type(" # one\n# two");
  await user.hasText(text.replace("worker-07", "worker-07 # one\r\n  # two"));
});

scenario("the text converts to JSON, where the form goes on working", async (user, page) => {
  await user.load("# note\nmetadata:\n  name: a\n");
  await user.click("JSON");
  await user.sees(page.getByRole("alert"), /comments/);
  await user.field("/metadata/name").fill("b");
  assert.deepEqual(JSON.parse(await user.get("text")), { metadata: { name: "b" } });
});
