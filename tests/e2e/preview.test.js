import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { scenario } from "./playground.js";

const NODE = "# ours\nmetadata:\n  name: worker-07\n  annotations:\n    note: old\nspec:\n  podCIDR: 10.0.0.0/24\n";

scenario("the preview shows the value as written, with defaults and as stored", async (user) => {
  const shown = async (mode) => {
    await user.click(mode);
    return JSON.parse(await user.preview.locator("pre").innerText());
  };
  await user.load("metadata:\n  name: a\nstatus:\n  capacity:\n    memory: 1024Mi\n");
  assert.deepEqual(await shown("As written"), await user.get("value"));
  assert.equal((await shown("With defaults")).status.allocatable.memory, "1024Mi");
  assert.equal((await shown("As stored")).status.capacity.memory, "1Gi");
  await user.field("/metadata/name").fill("A");
  await user.sees(user.preview, /would refuse/);
});

scenario("a long preview can be scrolled to its end", async (user) => {
  const images = Array.from({ length: 500 }, (_, index) => ({ names: [`image-${index}`] }));
  await user.load(JSON.stringify({ metadata: { name: "a" }, status: { images } }));
  assert.doesNotMatch(await user.preview.innerText(), /image-499/);
  await user.preview.locator(".scroller").press("End");
  await user.sees(user.preview, /image-499/);
});

scenario("the diff gives the update's verdict, and a kubectl command that a shell reads exactly", async (user) => {
  await user.load(NODE);
  const note = 'it\'s $HOME `id` \\ "quoted" !!';
  await user.field("/metadata/annotations/note").fill(note);
  await user.click("Diff");
  await user.sees(user.preview, /metadata\.annotations\.note\s+- "old".*would be accepted/s);
  await user.click("Copy command");
  const script = `kubectl() { printf '%s\\n' "$@"; }\n${await user.clipboard()}`;
  const words = execFileSync("sh", ["-c", script], { encoding: "utf8" }).trimEnd().split("\n");
  assert.deepEqual(words.slice(0, -1), ["patch", "node", "worker-07", "--type", "merge", "-p"]);
  assert.deepEqual(JSON.parse(words.at(-1)), { metadata: { annotations: { note } } });

  await user.field("/spec/podCIDR").fill("10.9.0.0/24");
  await user.sees(user.preview, /would be refused/);
});

scenario("the changes come before copying, and every format copies and downloads", async (user, page) => {
  await user.load(NODE);
  await user.field("/metadata/annotations/note").fill("new");
  await user.click("Copy as…");
  const dialog = page.getByRole("dialog");
  await user.sees(dialog.getByRole("group", { name: "Changes" }), /\+ "new"/);
  const formats = {
    YAML: /^# ours\n.*note: new/s,
    JSON: /"note": "new"/,
    TypeScript: /@pulumi\/kubernetes/,
    Kotlin: /com\.pulumi\.kubernetes/,
    "Pulumi YAML": /type: kubernetes:core\/v1:Node/,
  };
  for (const [format, pattern] of Object.entries(formats)) {
    await user.click(format, dialog);
    await user.click("Copy", dialog);
    assert.match(await user.clipboard(), pattern);
  }
  await dialog.getByLabel("As a NodePatch").check();
  await user.click("Copy", dialog);
  assert.match(await user.clipboard(), /type: kubernetes:core\/v1:NodePatch/);

  const [download] = await Promise.all([page.waitForEvent("download"), user.click("Download", user.dialog)]);
  assert.equal(download.suggestedFilename(), "Pulumi.yaml");
  assert.equal(await readFile(await download.path(), "utf8"), await user.clipboard());
  await user.press("Escape");
  await user.isIn(user.button("Copy as…"));
});
