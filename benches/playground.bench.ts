/** What the playground weighs, and whether it stays responsive while it reads the largest files that it is meant for. */

import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Page } from "playwright-core";
import { launchChromium } from "../scripts/lib/browser.ts";
import { buildSite } from "../www/playground/build.mjs";
import { serve } from "../www/playground/serve.mjs";
import { printTable } from "./lib/measure.ts";
import { nodeList } from "./lib/nodes.ts";
import { largeSchema, STYLES, TOKEN } from "./lib/schemas.ts";

const folder = mkdtempSync(join(tmpdir(), "plumbline-"));
const server = await serve(await buildSite(join(folder, "site")));
const browser = await launchChromium();

/** Everything that a first visit fetches until the text pane shows. */
async function firstLoad() {
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
  const urls = new Set<string>();
  page.context().on("request", (request) => urls.add(request.url()));
  await page.goto(server.url, { waitUntil: "networkidle" });
  await page.locator(".cm-content").waitFor();
  await page.close();

  let [wasm, rest] = [0, 0];
  for (const url of urls) {
    const kilobytes = gzipSync(await (await fetch(url)).arrayBuffer(), { level: 9 }).length / 1000;
    if (url.endsWith(".wasm")) wasm += kilobytes;
    else rest += kilobytes;
  }
  return { Files: urls.size, "Wasm, kB": wasm, "The rest, kB": rest, "In all, kB": wasm + rest };
}

/** Opens a file, searches what it holds and opens the first match, while watching for tasks that block the page. */
async function measure(title: string, text: string, query: string, control: string) {
  const file = join(folder, "file.json");
  writeFileSync(file, text);
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
  page.setDefaultTimeout(300_000);
  await page.goto(server.url);
  await page.locator(".cm-content").waitFor();
  const longestTask = await watchTasks(page);

  const start = performance.now();
  await page.locator("input[type=file]").setInputFiles(file);
  await page.locator(".choice").first().waitFor();
  const seconds = (performance.now() - start) / 1000;
  await page.getByRole("searchbox").fill(query);
  await page.locator(".choice").first().click();
  await page.locator(control).waitFor();

  const row = {
    file: title,
    MB: statSync(file).size / 1e6,
    "listed after, s": seconds,
    "longest task, ms": await longestTask(),
  };
  await page.close();
  return row;
}

async function watchTasks(page: Page): Promise<() => Promise<number | string>> {
  const durations = await page.evaluateHandle(() => {
    const durations: number[] = [];
    new PerformanceObserver((tasks) => durations.push(...tasks.getEntries().map((task) => task.duration))).observe({
      type: "longtask",
    });
    return durations;
  });
  return async () => Math.max(0, ...(await durations.jsonValue())) || "under 50";
}

try {
  printTable("The playground's first load, gzipped", [await firstLoad()]);
  printTable("The playground and large files", [
    await measure(
      "5,000 Nodes",
      JSON.stringify(nodeList(5000)),
      "worker-4321",
      '.cm-line:has-text("worker-4321") >> nth=0',
    ),
    await measure("a package schema", largeSchema(STYLES["compact, no descriptions"]), TOKEN, '[name="/count"]'),
  ]);
} finally {
  await browser.close();
  server.close();
  rmSync(folder, { recursive: true });
}
