/** Takes the picture in the README: `npx tsx www/playground/screenshot.ts`. */

import { fileURLToPath } from "node:url";
import { launchChromium } from "../../scripts/lib/browser.ts";
import { buildSite } from "./build.mjs";
import { serve } from "./serve.mjs";

const server = await serve(await buildSite());
const browser = await launchChromium();
try {
  const page = await browser.newPage({ viewport: { width: 1280, height: 860 }, deviceScaleFactor: 1.5 });
  await page.goto(server.url);
  await page.getByRole("button", { name: "With faults" }).click();
  await page.locator(".cm-lintRange-error").first().waitFor();
  await page.locator('[name="/spec/taints/1/effect"]').focus();
  await page.screenshot({ path: fileURLToPath(new URL("../../docs/editor.png", import.meta.url)) });
} finally {
  await browser.close();
  server.close();
}
