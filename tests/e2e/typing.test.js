import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { scenario, server } from "./playground.js";
import { eventually } from "./user.js";

const NAMED = "metadata:\n  name: worker-07\n";

scenario(
  "Enter after a value that is typed in full breaks the line, and otherwise completes it",
  async (user, page) => {
    const enterOnceOffered = async (label) => {
      await page.locator(".cm-tooltip-autocomplete").getByText(label, { exact: true }).first().waitFor();
      // CodeMirror ignores Enter in a list that has only just opened.
      await page.waitForTimeout(200);
      await user.press("Enter");
    };
    await user.load("");
    await user.textPane.focus();
    await user.type("apiVersion: v1");
    await enterOnceOffered("v1");
    await user.type("kind: No");
    await enterOnceOffered("Node");
    await user.hasText("apiVersion: v1\nkind: Node");
  },
);

scenario("replacing all the text keeps to the Content Security Policy", async (user, page) => {
  const replacements = [
    [() => user.type("ab"), "ab"],
    [() => page.keyboard.insertText("a: 1\nb: 2"), "a: 1\nb: 2"],
    [() => user.paste(NAMED), NAMED],
    [() => user.press("Backspace"), ""],
  ];
  for (const [replace, expected] of replacements) {
    await user.click("With faults");
    await user.sees(user.verdict, /errors/);
    await user.textPane.focus();
    await user.press("ControlOrMeta+a");
    await replace();
    await user.hasText(expected);
  }
});

scenario("the plain form says so if the wasm does not load", async (user, page) => {
  await page.route("**/*.wasm", (route) => route.fulfill({ contentType: "application/wasm", body: "not wasm" }));
  await page.goto(`${server.url}plain-form/`);
  await user.sees(page.locator("output"), /checker did not load/);
  assert.ok(await user.button("Make the manifest").isDisabled());
});

scenario("a required text that may be empty can be left empty", async (user) => {
  await user.field("/spec/taints/0/key").fill("");
  await user.press("Tab");
  await user.sees(user.verdict, /1 error/);
  assert.equal(await user.button("Leave key empty").count(), 0);

  await user.drop("schema.json", readFileSync(new URL("../packages/fixtures/bakery.json", import.meta.url), "utf8"));
  await user.page.getByRole("button", { name: "bakery:kitchen/oven:Oven" }).click();
  await user.sees(user.form, /oven:Oven/);
  await user.click("Leave name empty");
  await user.hasText('name: ""\n');
  await user.field("/name").fill("a");
  await user.field("/name").fill("");
  await user.press("Tab");
  await user.hasText('name: ""\n');
  await user.sees(user.verdict, /^Valid$/);
});

scenario("no field vanishes while it is cleared and retyped", async (user) => {
  const retypeEach = async () => {
    const names = await user.form
      .locator("input[name]:not([readonly])")
      .evaluateAll((all) => all.map(({ name }) => name));
    assert.ok(names.length > 0);
    for (const name of names) {
      // Of two alternatives that were both set, only one is left by now.
      if ((await user.field(name).count()) === 0) continue;
      await user.field(name).fill("");
      await user.type("0");
      assert.ok(await user.field(name).and(user.page.locator(":focus")).count(), `${name} lost the cursor`);
    }
  };
  await retypeEach();

  await user.chooseModel("InstanceGroupManager");
  await user.load("updatePolicies:\n  - maxSurgeFixed: 2\n    maxSurgePercent: 25\n");
  await retypeEach();
  await user.chooseModel("InstanceScheduling");
  await user.click("With faults");
  await user.sees(user.verdict, /errors/);
  await retypeEach();
});

scenario("pasted rows may have comments, or commas between them", async (user) => {
  await user.load(NAMED);
  await user.click("Add label");
  await user.paste('# ours\na=b,c=d # two\ne: f # one\ng: "h # i"\nj=#k\nl=m,n\nhosts=a:80,b:80\n');
  await user.click("Add taint");
  await user.paste("a=b:NoSchedule, c:NoExecute # both");
  const { metadata, spec } = await user.get("value");
  assert.deepEqual(metadata.labels, { a: "b", c: "d", e: "f", g: "h # i", j: "#k", l: "m,n", hosts: "a:80,b:80" });
  assert.deepEqual(spec.taints, [
    { key: "a", value: "b", effect: "NoSchedule" },
    { key: "c", effect: "NoExecute" },
  ]);
  await user.hasText(/\n {4}# ours\n {4}a: b\n {4}c: d # two\n {4}e: f # one\n.*- key: c # both\n/s);
  await user.click("Undo");
  await user.hasText(/b:80"?\n$/);

  await user.load('{ "metadata": { "name": "a" } }');
  await user.click("Add label");
  await user.paste("a=b # why");
  await user.sees(user.page.locator(".top .notice"), /no place for these pasted comments: # why/);
  assert.deepEqual((await user.get("value")).metadata.labels, { a: "b" });
});

const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true };

/** Whether the middle of an element is on the screen, with nothing over it. */
function isInView(locator) {
  return eventually(async () => {
    const isOnTop = await locator.evaluate((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return element.contains(element.getRootNode().elementFromPoint(x + width / 2, y + height / 2));
    });
    assert.ok(isOnTop, `${locator} cannot be seen`);
  });
}

scenario(
  "on a phone, the help covers nothing that is tapped, and each cell has its heading",
  async (user, page) => {
    const tapAtFoot = async (locator) => {
      await locator.evaluate((element) => {
        element.getRootNode().activeElement?.blur();
        scrollBy(0, element.getBoundingClientRect().bottom - innerHeight + 10);
      });
      const { x, y, height } = await locator.boundingBox();
      await page.touchscreen.tap(x + 20, y + height / 2);
    };
    await tapAtFoot(user.field("/spec/taints/0/key"));
    await user.isIn(user.field("/spec/taints/0/key"));
    await isInView(page.getByRole("note"));
    await isInView(user.field("/spec/taints/0/key"));

    await tapAtFoot(user.button("Add taint"));
    await user.isIn(user.field("/spec/taints/1/key"));
    await user.sees(user.form.locator('[data-pointer="/spec/taints/0"]'), /key\s+value\s+effect/);
  },
  PHONE,
);

scenario(
  "on a phone, notices appear in the view",
  async (user, page) => {
    await user.load(`${NAMED}  labels: &shared\n    a: b\n  annotations: *shared\n`);
    await user.field("/metadata/annotations/a").fill("c");
    await user.preview.scrollIntoViewIfNeeded();
    await isInView(page.getByRole("alert"));

    await user.click("With faults");
    await user.preview.scrollIntoViewIfNeeded();
    await isInView(page.getByText("Your edits are still in"));
  },
  PHONE,
);

const LARGE = `${NAMED}  labels:\n${Array.from({ length: 1500 }, (_, index) => `    key-${index}: v # c\n`).join("")}`;

/** Clicks at the right end of a box at once, where a locator would first wait for the page to rest. */
const clickEnd = (page, { x, y }, width) => page.mouse.click(x + width, y + 8);

scenario("in a large text, keys go where the user has just clicked, in either pane", async (user, page) => {
  await user.load(LARGE);
  const name = await user.field("/metadata/name").boundingBox();
  const [nameLine, labelLine] = await Promise.all(
    [1, 3].map((line) => page.locator(".cm-line").nth(line).boundingBox()),
  );
  await clickEnd(page, name, name.width - 20);
  await user.type("abcd");
  await clickEnd(page, labelLine, 300);
  await user.type("WXYZ");
  await user.hasText(/name: worker-07abcd\n {2}labels:\n {4}key-0: v # cWXYZ\n/);

  await clickEnd(page, nameLine, 300);
  await user.type("1234");
  await clickEnd(page, name, name.width - 20);
  await user.type("xy");
  await user.hasText(/name: worker-07abcd1234xy\n/);
});

scenario("a word of an input method is undone in one step, in either pane", async (user, page) => {
  const keyboard = await page.context().newCDPSession(page);
  for (const place of [user.field("/metadata/name"), page.locator(".cm-line").nth(1)]) {
    await user.load(NAMED);
    await place.click();
    await user.press("End");
    for (const text of ["n", "に", "にh", "にほ", "にほん"]) {
      await keyboard.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
      await user.hasText(new RegExp(`worker-07${text}\n`));
    }
    await keyboard.send("Input.insertText", { text: "日本" });
    await user.hasText(/worker-07日本\n/);
    await user.press("ControlOrMeta+z");
    await user.hasText(NAMED);
  }
});

scenario("Undo leaves the cursor where the letter was, beside the same letter too", async (user) => {
  await user.load("metadata:\n  name: a");
  await user.textPane.focus();
  await user.press("ControlOrMeta+End", "ArrowLeft", "a", "ControlOrMeta+z", "b");
  await user.hasText("metadata:\n  name: ba");
});

scenario("a file's mode is typed in octal", async (user) => {
  const pod = "apiVersion: v1\nkind: Pod\nmetadata: {name: a}\nspec:\n  containers: [{name: a, image: a}]\n";
  await user.open("pod.yaml", `${pod}  volumes:\n    - name: a\n      secret: {secretName: a, defaultMode: 0400}\n`);
  await user.field("/spec/volumes/0/secret/defaultMode").fill("0440");
  await user.hasText(/defaultMode: 288\}/);
  await user.sees(user.verdict, /^Valid$/);
});

scenario("Redo works after Undo has taken away the row that had the focus", async (user) => {
  await user.load(`${NAMED}spec:\n  taints:\n    - { key: a, effect: NoSchedule }\n`);
  await user.click("Add taint");
  await user.type("b");
  await user.press("ControlOrMeta+z");
  await user.hasText(/NoSchedule \}\n$/);
  await user.press("ControlOrMeta+Shift+z");
  await user.hasText(/key: b/);
});

scenario("in a whole file the form does not take a kind letter by letter", async (user) => {
  const text = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\n";
  await user.open("a.yaml", text);
  await user.field("/kind").selectText();
  await user.type("Secret");
  await user.sees(user.form, /Edit it in the text/);
  await user.hasText(text);
});
