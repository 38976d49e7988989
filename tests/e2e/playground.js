/** The built playground in a browser, as the tests of one file share it. */

import assert from "node:assert/strict";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { launchChromium } from "../../scripts/lib/browser.ts";
import { buildSite } from "../../www/playground/build.mjs";
import { serve } from "../../www/playground/serve.mjs";
import { User } from "./user.js";

export const site = await buildSite(await mkdtemp(join(tmpdir(), "plumbline-site-")));
// Every test runs from a sub-path and under the strict policy.
export const server = await serve(site, { base: "/tools/plumbline/" });
export const browser = await launchChromium();

after(async () => {
  await browser.close();
  server.close();
  await rm(site, { recursive: true });
});

/** A test in a fresh profile, which also fails on any error in the console or request beyond the site. */
export function scenario(name, run, options = {}) {
  test(name, async () => {
    const context = await browser.newContext({
      viewport: { width: 1280, height: 900 },
      permissions: ["clipboard-read", "clipboard-write"],
      ...options,
    });
    context.setDefaultTimeout(20_000);
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().stack));
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("request", (request) => request.url().startsWith(server.url) || faults.push(request.url()));
    try {
      const user = new User(await context.newPage());
      await user.visit(server.url);
      await run(user, user.page);
    } finally {
      await context.close();
      assert.deepEqual(faults, []);
    }
  });
}
