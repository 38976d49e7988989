/**
 * `npm test` runs every step; `npm test -- api cli` runs those two.
 * Each folder of JavaScript tests is a step, and tests `pkg/`.
 */

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CHROMIUM_FLAGS, chromedriverPath, chromiumPath, isRoot } from "./lib/browser.ts";
import { main, ROOT, run } from "./lib/shell.ts";
import { runSteps, runTests, suitesIn, WITH_TSX } from "./lib/suites.ts";
import { useToolchain } from "./lib/toolchain.ts";

function withToolchain(program: string, args: string[], variables: Record<string, string> = {}): void {
  useToolchain();
  run(program, args, { env: { ...process.env, ...variables } });
}

function wasmPackInChromium(): void {
  const args = [...CHROMIUM_FLAGS, ...(isRoot ? ["--no-sandbox"] : [])];
  const capabilities = join(ROOT, "target/webdriver.json");
  mkdirSync(join(ROOT, "target"), { recursive: true });
  writeFileSync(capabilities, JSON.stringify({ "goog:chromeOptions": { binary: chromiumPath(), args } }));
  const browser = ["--headless", "--chrome", "--chromedriver", chromedriverPath()];
  withToolchain("wasm-pack", ["test", "--mode", "no-install", ...browser], {
    WASM_BINDGEN_USE_BROWSER: "1",
    WASM_BINDGEN_TEST_WEBDRIVER_JSON: capabilities,
    WASM_BINDGEN_TEST_TIMEOUT: "120",
  });
}

await main(() =>
  runSteps(
    {
      rust: () => withToolchain("cargo", ["test", "--workspace", "--all-features", "--no-fail-fast"]),
      "wasm-node": () => withToolchain("wasm-pack", ["test", "--mode", "no-install", "--node"]),
      "wasm-chromium": wasmPackInChromium,
      pkg: () => run(process.execPath, [...WITH_TSX, "scripts/pkg.ts"]),
      ...Object.fromEntries(suitesIn("tests").map((name) => [name, () => runTests(`tests/${name}`)])),
    },
    process.argv.slice(2),
  ),
);
