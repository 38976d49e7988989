import assert from "node:assert/strict";
import { scenario } from "./playground.js";

/** Puts a new element, with these properties, in the place of the playground's own. */
function embed(page, properties) {
  return page.evaluate((properties) => {
    const editor = Object.assign(document.createElement("plumbline-editor"), properties);
    window.changes = [];
    editor.addEventListener("change", () => window.changes.push([editor.text, editor.report.valid]));
    document.body.replaceChildren(editor);
    return editor.updateComplete;
  }, properties);
}

scenario("a load can be undone, and `dirty` tells a host what it would replace", async (user, page) => {
  await embed(page, { text: "metadata: {name: a}", model: "Node" });
  assert.equal(await user.get("dirty"), false);
  assert.equal(await user.button("Undo").getAttribute("aria-disabled"), "true");

  await user.field("/metadata/name").fill("B");
  await user.load("metadata: {name: B}");
  assert.equal(await user.get("dirty"), true);

  await user.load("metadata: {name: c}");
  assert.equal(await user.get("dirty"), false);
  assert.deepEqual(await page.evaluate(() => window.changes), [["metadata: {name: B}", false]]);

  await user.click("Undo");
  await user.hasText("metadata: {name: B}");
  assert.equal(await user.get("dirty"), true);
  await user.click("Undo");
  assert.equal(await user.get("dirty"), false);
});

scenario("`value` can be set, and setting it back keeps the user's comments", async (user, page) => {
  await embed(page, { model: "InstanceScheduling", value: { preemptible: true } });
  await user.hasText("preemptible: true\n");
  await user.load("preemptible: false # for now\n");
  await user.editor.evaluate((editor) => {
    editor.value = structuredClone(editor.value);
  });
  await user.hasText("preemptible: false # for now\n");
});

scenario("a read-only editor takes no edit in either pane", async (user, page) => {
  const text = "metadata:\n  name: a\n  labels:\n    spot: yes\n";
  await embed(page, { text, readonly: true });
  await user.field("/metadata/name").pressSequentially("x");
  await user.textPane.pressSequentially("x\n");
  await user.hasText(text);
  assert.equal(
    await page
      .getByRole("button", { name: /^(Add|Remove|Undo)/ })
      .or(page.locator(".fix"))
      .count(),
    0,
  );
});

scenario("a model that does not exist gets a message that lists those that do", async (user, page) => {
  await embed(page, { model: "Nod" });
  await user.sees(page.getByRole("alert"), /no model named "Nod".*AckConfig/);
});

scenario("typing in a very large document loses no key", async (user, page) => {
  const images = Array.from({ length: 30_000 }, (_, index) => `  - names: [example.com/image-${index}]\n`).join("");
  await embed(page, { text: `metadata:\n  name: a\n  labels:\n    k: v\nstatus:\n  images:\n${images}` });
  await user.keyOf("/metadata/labels/k").selectText();
  await user.type("example.com/team");
  await user.press("Tab");
  await user.type("platform");
  const metadata = await user.editor.evaluate((editor) => editor.value.metadata);
  assert.deepEqual(metadata.labels, { "example.com/team": "platform" });
  for (const mirror of [user.textPane, user.preview]) await user.sees(mirror, /team"?: "?platform/);
});
