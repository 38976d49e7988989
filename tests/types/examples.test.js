// Every example in the README and the docs compiles under `tsc --strict` and runs, against the packed package.
// The files that they read are in `example-files`.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import { build } from "esbuild";
import { capture, ROOT } from "../../scripts/lib/shell.ts";
import { visitFolder } from "../packaging/page.js";
import { createConsumer } from "../support/consumer.js";

const PAGES = [
  "README.md",
  ...readdirSync(join(ROOT, "docs")).flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : [])),
];
const FENCE = /^```(ts|js|tsx|jsx|typescript|javascript|html)\n(.*?)^```$/gms;
const SCRIPT = /<script type="module">(.*?)<\/script>/s;

const consumer = createConsumer(join(ROOT, "tests/types/example-files"));
for (const name of ["react", "csstype", "@types/react", "@types/node", "undici-types", "@tanstack"]) {
  cpSync(join(ROOT, "node_modules", name), join(consumer, "node_modules", name), { recursive: true });
}
// The real SDK is too large to install here. tests/oracles compiles against it.
cpSync(join(consumer, "pulumi-stand-in"), join(consumer, "node_modules/@pulumi/kubernetes"), { recursive: true });

const examples = PAGES.flatMap((page) => {
  const text = readFileSync(join(ROOT, page), "utf8");
  return Array.from(text.matchAll(FENCE), ({ 1: language, 2: block, index }) => {
    const name = `${page.replace(/\W/g, "-")}-line-${text.slice(0, index).split("\n").length}`;
    const code = language === "html" ? (SCRIPT.exec(block)?.[1] ?? "") : block;
    const markup = language === "html" ? block.replace(SCRIPT, "") : "";
    const file = `${name}.${language.endsWith("sx") ? "tsx" : "ts"}`;
    writeFileSync(join(consumer, file), `${code}\nexport {};\n`);
    return { name, file, markup, needsPage: language === "html" || /\/editor|\?url"|\bdocument\./.test(code) };
  });
});

test("every example compiles", () => {
  assert.ok(examples.length > 15);
  const flags = "--noEmit --strict --target es2022 --module preserve --jsx react-jsx --types node".split(" ");
  const files = [...examples.map(({ file }) => file), "vite.d.ts"];
  assert.equal(capture(join(ROOT, "node_modules/.bin/tsc"), [...files, ...flags], { cwd: consumer }), "");
});

test("every example for Node runs", async () => {
  const own = examples.filter(({ needsPage }) => !needsPage);
  await build({ absWorkingDir: consumer, entryPoints: own.map(({ file }) => file), outdir: ".", format: "esm" });
  writeFileSync(join(consumer, "all.js"), own.map(({ name }) => `await import("./${name}.js");\n`).join(""));
  await promisify(execFile)(process.execPath, ["all.js"], { cwd: consumer });
});

test("every example for a page runs", async () => {
  const own = examples.filter(({ needsPage }) => needsPage);
  const entryPoints = own.map(({ file }) => file);
  const options = { bundle: true, splitting: true, format: "esm", jsx: "automatic", loader: { ".wasm": "file" } };
  await build({ absWorkingDir: consumer, entryPoints, outdir: ".", ...options });
  for (const { name, markup } of own) writeFileSync(join(consumer, `${name}.html`), `<!doctype html>${markup}`);
  await visitFolder(consumer, async (page) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    for (const { name } of own) {
      await page.goto(new URL(`${name}.html`, page.url()).href);
      await page.evaluate(async (script) => {
        await import(script);
        await Promise.all(Array.from(document.querySelectorAll("plumbline-editor"), (one) => one.updateComplete));
      }, `./${name}.js`);
      assert.deepEqual(faults, [], name);
    }
  });
});

test("the tarball has every page and picture that its pages link to", () => {
  const installed = join(consumer, "node_modules/plumbline-iac");
  for (const page of PAGES) {
    for (const [, target] of readFileSync(join(installed, page), "utf8").matchAll(/\]\((?!https?:|#)([^)#\s]+)/g)) {
      assert.ok(existsSync(join(installed, dirname(page), target)), `${page} links to ${target}`);
    }
  }
});
