// Checks the page in fixtures/page, which uses the package on the page, in a worker and as the element.

import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { launchChromium } from "../../scripts/lib/browser.ts";
import { serve } from "../../www/playground/serve.mjs";

export const PAGE = fileURLToPath(new URL("fixtures/page", import.meta.url));

/** Opens a page and hands it to `use`. */
export async function visit(url, use) {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(60_000);
    page.on("pageerror", (error) => console.error(`In the page: ${error.message}`));
    await page.goto(url);
    await use(page);
  } finally {
    await browser.close();
  }
}

/** Serves a folder under a content security policy, by default the narrowest that allows wasm, and visits it. */
export async function visitFolder(folder, use, policy = "script-src 'self' 'wasm-unsafe-eval'") {
  const server = await serve(folder, { policy });
  await visit(server.url, use).finally(server.close);
}

export async function assertWorks(page) {
  assert.equal(await page.textContent("#page"), "/metadata/name");
  assert.equal(await page.textContent("#worker"), "/metadata/name");
  assert.equal(await page.inputValue('[name="/metadata/name"]'), "Worker_7");
  // CodeMirror comes from a chunk of its own.
  assert.match(await page.textContent(".cm-content"), /name: Worker_7/);
}
