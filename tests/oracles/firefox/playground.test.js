// The playground in the system's Firefox, which Puppeteer can drive and Playwright cannot.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import puppeteer from "puppeteer-core";
import { firefoxPath } from "../../../scripts/lib/browser.ts";
import { buildSite } from "../../../www/playground/build.mjs";
import { serve } from "../../../www/playground/serve.mjs";
import { eventually } from "../../e2e/user.js";
import { scratchFolder } from "../../support/consumer.js";

const folder = scratchFolder();
const server = await serve(await buildSite(folder), { base: "/plumbline/" });
const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath: firefoxPath(),
  defaultViewport: { width: 1280, height: 900 },
});
after(() => browser.close().finally(server.close));

const page = await browser.newPage();
const errors = [];
page.on("pageerror", (error) => errors.push(error.message));

// Puppeteer's own waiting hears of no change inside a shadow root.
const find = (selector) => eventually(async () => (await page.$(selector)) ?? assert.fail(`there is no ${selector}`));
const inEditor = (selector) => find(`plumbline-editor >>> ${selector}`);
const text = () => page.$eval("plumbline-editor", (editor) => editor.text);
const hasText = (pattern) => eventually(async () => assert.match(await text(), pattern));
const click = async (label) => (await find(`::-p-xpath(//button[normalize-space()="${label}"])`)).click();

async function typeAtEnd(selector, keys) {
  await (await inEditor(selector)).focus();
  await page.keyboard.press("End");
  await page.keyboard.type(keys);
}

test("both panes edit one text, and a fix applies", async () => {
  await page.goto(server.url);
  await click("With faults");
  await inEditor(".cm-lintRange-error");
  await typeAtEnd('[name="/metadata/name"]', "-b");
  await typeAtEnd(".cm-content", " Typed.");
  await (await inEditor(".problems .fix")).click();
  await hasText(/^# .* Typed\.\n[\s\S]*name: gpu-worker-07-b\n[\s\S]*cost-centre/);
});

test("a draft survives a reload, and a share link opens", async () => {
  const edited = await text();
  await page.reload();
  await click("Share");
  const field = await page.waitForSelector("dialog input");
  const link = await eventually(async () => new URL(await field.evaluate((input) => input.value)).href);
  await page.keyboard.press("Escape");
  await click("Blank");
  await page.goto(link);
  await eventually(async () => assert.equal(await text(), edited));
});

test("a schema is read in the worker, and is still there after a reload", async () => {
  const schema = fileURLToPath(new URL("../../packages/fixtures/bakery.json", import.meta.url));
  await (await page.$("input[type=file]")).uploadFile(schema);
  await page.waitForSelector(".badge");
  await page.reload();
  await page.waitForSelector(".badge");
});

test("a file opens as it is, and is checked by the large build", async () => {
  const [file, manifest] = [join(folder, "app.yaml"), "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: A}\n"];
  writeFileSync(file, manifest);
  await (await page.$("input[type=file]")).uploadFile(file);
  await eventually(async () => assert.equal(await text(), manifest));
  await inEditor(".cm-lintRange-error");
  assert.deepEqual(errors, []);
});
