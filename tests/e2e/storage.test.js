import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { deflateSync, inflateSync } from "node:zlib";
import { scenario, server } from "./playground.js";
import { SECRET, UNKNOWN } from "./user.js";

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8").trim();
const linkTo = (json) => `${server.url}#v1.${deflateSync(json).toString("base64url")}`;
const notices = (page) => page.locator(".notices");

scenario("each model's draft survives a reload, with what its diff starts from", async (user) => {
  await user.field("/metadata/name").fill("mine");
  await user.chooseModel("AckConfig");
  await user.field("/namespace").fill("ours");
  await user.reload();
  assert.equal(await user.field("/namespace").inputValue(), "ours");
  await user.chooseModel("Node");
  await user.click("Diff");
  await user.sees(user.preview, /- "gpu-worker-07"\s+\+ "mine"/);
});

scenario("a share link opens beside the draft, and never over it", async (user, page) => {
  await user.field("/metadata/name").fill("shared");
  const link = await user.shareLink();
  assert.equal(await user.clipboard(), link);
  await user.field("/metadata/name").fill("mine");

  await user.visit(link);
  await user.hasText(/name: shared\n/);
  await user.field("/metadata/name").fill("shared-2");
  await page.waitForURL((url) => url.href !== link);
  await user.reload();
  await user.hasText(/name: shared-2\n/);

  await user.click("Back to my draft");
  await user.hasText(/name: mine\n/);
  await user.reload();
  await user.hasText(/name: mine\n/);
});

scenario("secrets reach neither a link nor a draft", async (user, page) => {
  await user.pasteDocument(`metadata:\n  name: a\nspec:\n  providerID: {${SECRET}, value: hunter2}\n`);
  const link = await user.shareLink();
  await user.sees(notices(page), /less 1 secret/);
  const { text } = JSON.parse(inflateSync(Buffer.from(link.split("#v1.")[1], "base64url")));
  assert.ok(text.includes(UNKNOWN) && !text.includes("hunter2"));

  await user.reload();
  await user.hasText(text);
  await user.sees(notices(page), /without secrets/);
  assert.doesNotMatch(await page.evaluate(() => JSON.stringify(localStorage)), /hunter2/);
});

scenario("the data of a Secret manifest reaches neither a link nor a draft", async (user) => {
  await user.pasteDocument("metadata:\n  name: a\n---\napiVersion: v1\nkind: Secret\nstringData:\n  word: hunter2\n");
  const link = await user.shareLink();
  const { text } = JSON.parse(inflateSync(Buffer.from(link.split("#v1.")[1], "base64url")));
  assert.ok(text.includes(`word: ${UNKNOWN}`), text);

  await user.reload();
  await user.hasText(text);
});

scenario("a link that cannot be opened says why, and leaves the draft on show", async (user, page) => {
  const good = linkTo(JSON.stringify({ model: "Node", text: "metadata: {name: a}" }));
  const messages = [
    [good.slice(0, -6), /damaged/],
    [`${good.slice(0, -12)}AAAA${good.slice(-8)}`, /damaged/],
    [`${server.url}#%%%`, /damaged/],
    [linkTo("null"), /damaged/],
    [good.replace("#v1.", "#v2."), /version 2/],
    [linkTo(JSON.stringify({ model: "Node", text: "a".repeat(200_000_000) })), /at most 2 MiB/],
    [linkTo(JSON.stringify({ model: "shop:index:Cart", text: "" })), /Open the schema/],
  ];
  for (const [link, message] of messages) {
    await user.visit(link);
    await user.sees(notices(page), message);
    await user.hasText(/gpu-worker-07/);
  }
});

scenario("version 1 of the link and draft formats still opens", async (user, page) => {
  await page.evaluate(
    (draft) => localStorage.setItem("plumbline:draft:InstanceScheduling", draft),
    fixture("draft-v1.json"),
  );
  await user.visit(`${server.url}#${fixture("share-link-v1.txt")}`);
  await user.hasText("# für Batch-Jobs\nprovisioningModel: SPOT\n");
  await user.click("Back to my draft");
  await user.hasText("preemptible: true\n");
  assert.equal(await user.get("baseline"), "preemptible: false\n");
});

scenario("a draft from a newer playground is set aside, not destroyed", async (user, page) => {
  const draft = '{"version":2,"body":"later"}';
  await page.evaluate((draft) => localStorage.setItem("plumbline:draft:Node", draft), draft);
  await user.reload();
  await user.sees(notices(page), /newer playground/);
  await user.field("/metadata/name").fill("mine");
  await user.reload();
  assert.equal(await page.evaluate(() => localStorage.getItem("plumbline:draft:Node:unreadable")), draft);
});

scenario("an example replaces a draft as a step that can be undone", async (user, page) => {
  await user.field("/metadata/name").fill("mine");
  await user.click("With faults");
  await user.sees(notices(page), /Undo brings it back/);
  await user.click("Undo");
  await user.hasText(/name: mine\n/);
});
