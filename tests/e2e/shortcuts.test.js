/** The editor takes shortcuts to keep a key cheap. These show that editing works through each of them. */

import assert from "node:assert/strict";
import { scenario } from "./playground.js";
import { eventually } from "./user.js";

const labelLines = (count) => Array.from({ length: count }, (_, index) => `    key-${index}: v${index}\n`);
const nodeWith = (lines) => `metadata:\n  name: worker-07\n  labels:\n${lines.join("")}`;

/** The text pane's geometry, once the frames that follow a key are drawn. */
function measure(user) {
  return user.textPane.evaluate(async (content) => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    const pane = content.parentElement;
    const { top, right, bottom } = pane.getBoundingClientRect();
    const lines = [...content.querySelectorAll(".cm-line")];
    const lastLine = new Range();
    lastLine.selectNodeContents(lines.at(-1));
    return {
      scrollLeft: pane.scrollLeft,
      width: pane.scrollWidth,
      overflows: pane.scrollWidth > pane.clientWidth,
      showsEnd: lastLine.getBoundingClientRect().right <= right,
      drawn: lines.length,
      isFilled: lines[0].getBoundingClientRect().top <= top && lines.at(-1).getBoundingClientRect().bottom >= bottom,
    };
  });
}

scenario("a long line moves along in a few steps, with the cursor always in view", async (user) => {
  await user.load("metadata:\n  name: a\n  annotations:\n    note: short");
  assert.equal((await measure(user)).overflows, false);
  await user.typeAtEnd(" and a good deal longer, up to and past the edge of the pane ");
  const seen = [];
  while (seen.length < 40) {
    await user.press("w");
    seen.push(await measure(user));
  }
  assert.ok(seen.every(({ showsEnd }) => showsEnd));
  assert.ok(new Set(seen.map(({ scrollLeft }) => scrollLeft)).size <= 12);
  assert.ok(new Set(seen.map(({ width }) => width)).size <= 3);
  await user.hasText(/pane w{40}$/);
});

scenario(
  "a long text draws few lines beyond the view, and fills the view wherever it is scrolled",
  async (user, page) => {
    await user.load(nodeWith(labelLines(1000)));
    await user.textPane.locator("..").hover();
    for (const distance of [5000, 100, 100, 100, 900, -100, -100, -3000]) {
      await page.mouse.wheel(0, distance);
      await eventually(async () => assert.ok((await measure(user)).isFilled));
    }
    const { drawn } = await measure(user);
    const inView = await user.textPane.evaluate((content) => content.parentElement.clientHeight / 19);
    assert.ok(drawn < inView + 20, `${drawn} lines are drawn for ${inView}`);

    await user.load(nodeWith(labelLines(40)));
    await user.sees(user.textPane, /worker-07.*key-39/s);
  },
);

scenario("a word that has no completions is typed, undone and locked like any other", async (user, page) => {
  await user.load("metadata:\n  name: ");
  await user.textPane.focus();
  await user.press("ControlOrMeta+End");
  // Slowly, so that the model is asked, and has nothing, before the word ends.
  await page.keyboard.type("worker", { delay: 150 });
  await user.hasText("metadata:\n  name: worker");
  assert.equal(await user.field("/metadata/name").inputValue(), "worker");
  await user.press("ArrowLeft", "7", "End");
  await user.hasText("metadata:\n  name: worke7r");

  await user.editor.evaluate((editor) => Object.assign(editor, { readonly: true }).updateComplete);
  await user.type("s");
  assert.equal(await user.get("text"), "metadata:\n  name: worke7r");
  await user.editor.evaluate((editor) => Object.assign(editor, { readonly: false }).updateComplete);

  await user.press("Enter");
  await user.type("lab");
  await page
    .getByRole("option", { name: /^labels/ })
    .and(page.locator("li"))
    .waitFor();
  await user.press("Escape", "ControlOrMeta+z");
  await user.hasText("metadata:\n  name: worke7r");
});

scenario("a long map's rows follow the text's order, and keep the focus while others come and go", async (user) => {
  const lines = labelLines(45);
  await user.load(nodeWith(lines));
  await user.click("Show 39 more");
  const mixed = [lines[44], "    fresh: a\n", ...lines.slice(5, 25), ...lines.slice(0, 5), ...lines.slice(26, 44)];
  await user.textPane.focus();
  await user.press("ControlOrMeta+Home", "ArrowDown", "ArrowDown", "ArrowDown", "ControlOrMeta+Shift+End");
  await user.paste(mixed.join(""));
  const names = mixed.map((line) => line.trim().split(":")[0]);
  await eventually(async () => assert.deepEqual(await user.rowKeys(), names));

  await user.click("Remove label key-4");
  await user.keyOf("/metadata/labels/key-30").focus();
  await user.press("End");
  await user.type("-b");
  await user.press("Tab");
  await user.type("new");
  await user.press("Enter");
  await user.type("last");
  await user.press("Tab");
  await user.type("z");
  await user.hasText(/key-3: v3\n {4}key-26: .*key-30-b: new\n.*last: z\n$/s);
});

scenario("the mark of an error moves with its item, and goes with it", async (user) => {
  await user.load("metadata:\n  name: a\n  finalizers: [example.com/a, not valid, example.com/c]\n");
  const marked = () =>
    user.form
      .locator("input")
      .evaluateAll((inputs) =>
        inputs.filter((input) => input.ariaInvalid || input.validationMessage).map((input) => input.value),
      );
  assert.deepEqual(await marked(), ["not valid"]);
  await user.click("Remove finalizer 1");
  await eventually(async () => assert.deepEqual(await marked(), ["not valid"]));
  await user.field("/metadata/finalizers/0").fill("example.com/b");
  await eventually(async () => assert.deepEqual(await marked(), []));
});
