import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { deflateSync, inflateSync } from "node:zlib";
import { scenario, server } from "./playground.js";
import { SECRET } from "./user.js";

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8").trim();
const linkTo = (json) => `${server.url}#v1.${deflateSync(json).toString("base64url")}`;
const contentOf = (link) => JSON.parse(inflateSync(Buffer.from(link.split("#v2.")[1], "base64url")));

const PROGRAM = "name: shop\nruntime: yaml\n";
const DATABASE = `${PROGRAM}resources:\n  db:\n    type: aws:rds:Instance\n    properties:\n`;

scenario("a link opens beside the user's files, and edits to it survive a switch and a reload", async (user) => {
  await user.field("/metadata/name").fill("shared");
  const link = await user.shareLink();
  await user.field("/metadata/name").fill("mine");

  await user.visit(link);
  await user.hasText(/name: shared\n/);
  await user.field("/metadata/name").fill("shared-2");
  await user.reload();
  await user.hasText(/name: shared-2\n/);
  await user.chooseModel("Node");
  await user.hasText(/name: mine\n/);
  await user.reload();
  await user.switchTo("node.yaml (2)");
  await user.hasText(/name: shared-2\n/);
  assert.equal((await user.fileNames()).length, 2);
});

scenario("no secret reaches a link or a draft, and the dialog shows what the link holds", async (user, page) => {
  const files = [
    ["wrapped.yaml", `kind: Node\nmetadata: {name: a}\nspec:\n  providerID: {${SECRET}, value: hunter2}\n`, 4],
    ["setting.yaml", `${PROGRAM}config:\n  door:\n    secret: true\n    default: hunter2\n`, 6],
    ["secret.yaml", "apiVersion: v1\nkind: Secret\nmetadata: {name: a}\nstringData:\n  word: hunter2\n", 5],
    ["no-schema.yaml", `${DATABASE}      password: hunter2\n`, 7],
    ["misspelt.yaml", `${DATABASE}      pasword: hunter2\n`, 7],
    ["main.tf", 'variable "door" {\n  sensitive = true\n  default   = "hunter2"\n}\n', 3],
  ];
  for (const [name, original, line] of files) {
    await user.open(name, original);
    await user.click("Share");
    await user.sees(user.dialog, new RegExp(`Taken out: 1 value\\s+Line ${line}\\s`));
    const shown = await page.getByRole("group", { name: "What the link holds" }).textContent();
    const text = original.replace("hunter2", "SecretWasRemoved");
    assert.deepEqual([shown, contentOf(await user.shareLink())], [text, { name, model: "auto", text }]);
  }
  await user.hasSaved(/main\.tf/);
  assert.doesNotMatch(await user.stored(), /hunter2/);
});

scenario(
  "what could not be checked is named, and its values stay out unless the user keeps them",
  async (user, page) => {
    await user.open("Pulumi.yaml", `${DATABASE}      doorCode: "1234"\n      password: hunter2\n`);
    await user.click("Share");
    await user.sees(user.dialog, /1 value could not be checked.*Not checked for secrets: 1 part.*Line \d\s+db/s);
    assert.doesNotMatch(contentOf(await user.shareLink()).text, /1234|hunter2/);

    await user.click("Share");
    await page.getByLabel("Keep them in the link").check();
    const link = await user.shareLink();
    await user.visit(link);
    await user.hasText(`${DATABASE}      doorCode: "1234"\n      password: SecretWasRemoved\n`);
    await user.sees(user.problems, /taken out here.*line 8/s);
  },
);

scenario("a link that cannot be opened says why, and leaves the draft on show", async (user) => {
  const good = linkTo(JSON.stringify({ model: "Node", text: "metadata: {name: a}" }));
  const messages = [
    [good.slice(0, -6), /damaged/],
    [`${good.slice(0, -12)}AAAA${good.slice(-8)}`, /damaged/],
    [`${server.url}#%%%`, /damaged/],
    [linkTo("null"), /damaged/],
    [good.replace("#v1.", "#v3."), /version 3/],
    [linkTo(JSON.stringify({ model: "Node", text: "a".repeat(200_000_000) })), /at most 2 MiB/],
  ];
  for (const [link, message] of messages) {
    await user.visit(link);
    await user.sees(user.notices, message);
    await user.hasText(/gpu-worker-07/);
  }
});

scenario("every version of the link still opens whole, even without its schema", async (user) => {
  await user.visit(`${server.url}#${fixture("share-link-v1.txt")}`);
  await user.hasText("# für Batch-Jobs\nprovisioningModel: SPOT\n");
  await user.field("/provisioningModel").waitFor();

  await user.visit(`${server.url}#${fixture("share-link-v2.txt")}`);
  await user.isOn("größe.tf");
  await user.hasText("# für Batch-Jobs\r\nlocals {\r\n  size = 1.10\r\n}\r\n");

  await user.visit(linkTo(JSON.stringify({ model: "shop:index:Cart", text: "items: 3\n" })));
  await user.hasText("items: 3\n");
  await user.sees(user.problems, /shop:index:Cart, whose schema is not loaded/);
});
