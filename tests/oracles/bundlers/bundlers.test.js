// The packed tarball in tools that are slow to install. Each folder of fixtures/ is a user's project, with no configuration.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { capture } from "../../../scripts/lib/shell.ts";
import { assertWorks, PAGE, visit, visitFolder } from "../../packaging/page.js";
import { createConsumer } from "../../support/consumer.js";

const env = { ...process.env, NEXT_TELEMETRY_DISABLED: "1", NO_COLOR: "1" };

function project(name) {
  const cwd = createConsumer(fileURLToPath(new URL(`fixtures/${name}`, import.meta.url)));
  const bin = join(cwd, "node_modules/.bin", name);
  return { cwd, bin, run: (...args) => capture(bin, args, { cwd, env }) };
}

test("webpack 5", async () => {
  const { cwd, run } = project("webpack");
  cpSync(PAGE, cwd, { recursive: true });
  run("--mode=production", "./main.js");
  cpSync(join(cwd, "index.html"), join(cwd, "dist/index.html"));
  await visitFolder(join(cwd, "dist"), assertWorks);
});

test("Jest, in Node and in jsdom", () => {
  const { run } = project("jest");
  for (const environment of ["node", "jsdom"]) {
    assert.equal(JSON.parse(run("--json", `--env=${environment}`)).numPassedTests, 1);
  }
});

test("Vitest", () => {
  assert.match(project("vitest").run("run"), /Tests\s+1 passed/);
});

test("Next.js, on the server and in the browser", async (t) => {
  const { cwd, bin, run } = project("next");
  run("build");
  const server = spawn(bin, ["start", "--hostname=127.0.0.1", "--port=0"], {
    cwd,
    env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  t.after(() => server.kill());
  const url = await new Promise((resolve, reject) => {
    server.stdout.on("data", (chunk) =>
      String(chunk)
        .match(/http:\/\/127\.0\.0\.1:\d+/)
        ?.forEach(resolve),
    );
    server.on("exit", () => reject(new Error("next start ended early")));
  });
  await visit(url, async (page) => {
    assert.equal(await page.textContent("#server"), "/metadata/name");
    assert.equal(await page.textContent("#large"), "/metadata/name");
    assert.equal(await page.textContent("#client"), "/metadata/name");
    assert.equal(await page.inputValue('[name="/metadata/name"]'), "n1");
  });
});
