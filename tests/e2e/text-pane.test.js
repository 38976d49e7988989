import assert from "node:assert/strict";
import axe from "axe-core";
import { scenario } from "./playground.js";
import { eventually } from "./user.js";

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

/** The texts that the pane shows in each colour. */
async function colours(user) {
  const texts = (kind) => user.textPane.locator(`.token-${kind}`).allTextContents();
  const kinds = ["key", "string", "literal", "comment"];
  return Object.fromEntries(await Promise.all(kinds.map(async (kind) => [kind, await texts(kind)])));
}

const SCRIPT = "metadata:\n  name: a # mine\n  annotations:\n    run: |\n      port: 80 # text\n    by: 'me'\n";

scenario("a block scalar is coloured as text, whatever it holds, and JSON by its own grammar", async (user) => {
  await user.load(SCRIPT);
  await eventually(async () =>
    assert.deepEqual(await colours(user), {
      key: ["metadata", "name", "annotations", "run", "by"],
      string: ["|", "      port: 80 # text", "'me'"],
      literal: [],
      comment: ["# mine"],
    }),
  );
  await user.load('{"metadata": {"name": "a", "generation": 2}, "spec": {"unschedulable": true}}');
  await eventually(async () =>
    assert.deepEqual(await colours(user), {
      key: ['"metadata"', '"name"', '"generation"', '"spec"', '"unschedulable"'],
      string: ['"a"'],
      literal: ["2", "true"],
      comment: [],
    }),
  );
});

scenario("Enter indents by the grammar", async (user) => {
  const cases = [
    ["metadata:", "\n  "],
    ["metadata:\n  name: a", "\n  "],
    ["spec:\n  taints:\n    - key: a", "\n      "],
    ["spec:\n  taints:\n    - key:", "\n        "],
    ["spec:\n  podCIDRs:\n    - 10.0.0.0/24", "\n    "],
    ["metadata:\n  name: |", "\n    "],
    ["metadata:\n  name: |\n    else:", "\n    "],
    ["metadata:\n  name: a # see:", "\n  "],
    ["metadata: # mine", "\n  "],
    ["metadata:\n  name: a\n  # note", "\n  "],
    ["spec:\n  taints:\n    - key: a ", "\n      "],
    ["spec:\n  taints:\n    - key: a # mine", "\n      "],
    ["spec:\n  podCIDRs: [", "\n    "],
    ['{\n  "metadata": {', "\n    "],
  ];
  for (const [before, indent] of cases) {
    // In the middle of a text, a block ends at the next key and not at the end of the file.
    for (const after of ["", "\nstatus: {}"]) {
      await user.load(before + after);
      await user.textPane.focus();
      await user.press("ControlOrMeta+End", ...(after ? ["ArrowUp", "End"] : []), "Enter");
      await user.hasText(before + indent + after);
    }
  }
});

for (const colorScheme of ["light", "dark"]) {
  scenario(
    `a fold hides lines but keeps the text, and opens for a form field, in ${colorScheme}`,
    async (user, page) => {
      await user.load(SCRIPT);
      await user.textPane.focus();
      await user.press("ControlOrMeta+Home", "ArrowDown", "ArrowDown", "Control+Shift+BracketLeft");
      await page.locator(".cm-foldPlaceholder").waitFor();
      assert.doesNotMatch(await user.textPane.innerText(), /port/);
      await user.hasText(SCRIPT);
      await page.evaluate(axe.source);
      assert.deepEqual((await page.evaluate(() => window.axe.run())).violations, []);

      await user.field("/metadata/annotations/by").focus();
      await user.sees(user.textPane, /port/);
    },
    { colorScheme },
  );
}
