/** The large element on a bare page, as the tests of one file share it. */

import assert from "node:assert/strict";
import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { launchChromium } from "../../scripts/lib/browser.ts";
import { ROOT } from "../../scripts/lib/shell.ts";
import { serve } from "../../www/playground/serve.mjs";
import { scratchFolder } from "../support/consumer.js";
import { User } from "./user.js";

const folder = scratchFolder();
symlinkSync(join(ROOT, "pkg"), join(folder, "pkg"));
writeFileSync(
  join(folder, "index.html"),
  `<!doctype html><html lang="en"><title>Host</title><link rel="icon" href="data:,">
  <meta name="viewport" content="width=device-width"><script type="module" src="host.js"></script>`,
);
writeFileSync(
  join(folder, "host.js"),
  `import * as api from "./pkg/kubernetes.js";
  import "./pkg/kubernetes-editor.js";
  window.api = api;
  window.embed = (properties, parent = document.body) => {
    const editor = Object.assign(document.createElement("plumbline-editor"), { panes: "form problems" }, properties);
    parent.replaceChildren(editor);
    return editor.updateComplete;
  };`,
);
const server = await serve(folder, { policy: "script-src 'self' 'wasm-unsafe-eval'" });
const browser = await launchChromium();
const page = await browser.newPage();
page.setDefaultTimeout(20_000);
await page.goto(server.url);

after(async () => {
  await browser.close();
  server.close();
});

const faults = [];
page.on("pageerror", (error) => faults.push(error.stack));

/** In the page, `api` is the package and `embed(properties)` puts a new element there. */
export function embedded(name, run, viewport = { width: 1280, height: 800 }) {
  test(name, async () => {
    await page.setViewportSize(viewport);
    await run(new User(page), page);
    assert.deepEqual(faults.splice(0), []);
  });
}

export function show(model, text, more = {}) {
  return page.evaluate((properties) => embed(properties), { model, text, ...more });
}
