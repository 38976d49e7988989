import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import axe from "axe-core";
import { models } from "plumbline-iac";
import { serve } from "../../www/playground/serve.mjs";
import { browser, scenario, server, site } from "./playground.js";

const MODELS = [...Object.keys(models), "Pulumi.yaml"];

async function assertAccessible(page, state) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${state}: ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
    [],
  );
}

scenario("every clean example is valid, and every other has errors", async (user) => {
  for (const model of MODELS) {
    await user.chooseModel(model);
    assert.deepEqual((await user.get("report")).problems, [], model);
    await user.click("With faults");
    await user.sees(user.verdict, /^\d+ error/);
  }
});

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 1280],
  ["light", 375],
]) {
  scenario(
    `axe finds no violation, and nothing overflows, in ${colorScheme} at ${width} px`,
    async (user, page) => {
      for (const model of MODELS) {
        await user.chooseModel(model);
        await user.click("With faults");
        await assertAccessible(page, model);
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
      }
      await user.chooseModel("Node");
      await user.click("Clean");
      await user.field("/metadata/labels/example.com~1team").fill("web");
      await user.click("Diff");
      await assertAccessible(page, "diff");
      for (const opener of ["Choose a kind…", "Schemas", "Share", "Close node.yaml"]) {
        await user.click(opener);
        await assertAccessible(page, opener);
        await user.press("Escape");
      }
      await user.click("Copy as…");
      await assertAccessible(page, "dialog");
      await user.press("Escape");
      await user.load("metadata: [");
      await assertAccessible(page, "broken text");
      await user.drop("dump.yaml", `# ${"-".repeat(2 << 20)}\nkind: Node\nmetadata: {name: B}\n`);
      await page.locator(".choice").first().waitFor();
      await user.chooseModel("Deployment");
      await user.sees(user.verdict, /^Valid$/);
      await assertAccessible(page, "a manifest and a dump");
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    },
    { colorScheme, viewport: { width, height: 900 } },
  );
}

scenario("the chosen theme reaches the editor, and is remembered", async (user, page) => {
  const background = () => page.locator(".frame").evaluate((frame) => getComputedStyle(frame).backgroundColor);
  const light = await background();
  await user.click("Switch between light and dark");
  await user.reload();
  assert.notEqual(await background(), light);
});

test("a policy that blocks wasm gets a message that names the keyword", async (t) => {
  const strict = await serve(site, { policy: "script-src 'self'" });
  t.after(strict.close);
  const page = await browser.newPage();
  await page.goto(strict.url);
  await page.getByText("'wasm-unsafe-eval'").waitFor();
});

scenario("the plain HTML form gets native validation", async (user, page) => {
  await page.goto(`${server.url}plain-form/`, { waitUntil: "networkidle" });
  const cidr = page.getByLabel("Pod CIDR");
  await cidr.fill("10.0.0.0/33");
  await user.click("Make the manifest");
  await user.isIn(cidr);
  assert.match(await cidr.evaluate((input) => input.validationMessage), /32/);

  await cidr.fill("10.0.0.0/24");
  await user.click("Make the manifest");
  await user.sees(page.locator("output"), /example\.com\/team: platform.*podCIDR: "?10\.0\.0\.0\/24/s);
});

test("the site carries the licences of the package's libraries, and of its own", () => {
  const notices = readFileSync(join(site, "THIRD-PARTY-NOTICES.txt"), "utf8");
  assert.match(notices, /^memchr \S+ \(Rust crate\)/m);
  assert.match(notices, /^idb-keyval \S+ \(npm package\): Apache-2.0/m);
});
