// Compiles the files beside this one as a user would: against the packed package, strictly, libraries included.

import assert from "node:assert/strict";
import { copyFileSync, cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { capture, ROOT } from "../../scripts/lib/shell.ts";
import { createConsumer } from "../support/consumer.js";

const consumer = createConsumer();
cpSync(join(ROOT, "node_modules/@standard-schema"), join(consumer, "node_modules/@standard-schema"), {
  recursive: true,
});

const TSC = join(ROOT, "node_modules/.bin/tsc");

function compile(source, name, flags) {
  copyFileSync(join(ROOT, "tests/types", source), join(consumer, name));
  assert.equal(capture(TSC, [name, "--noEmit", "--strict", "--target", "es2022", ...flags], { cwd: consumer }), "");
}

test("the models' types hold in an ES module, without the DOM", () => {
  compile("models.ts", "models.mts", ["--module", "nodenext", "--lib", "es2022"]);
});

test("the models' types hold in CommonJS", () => {
  compile("models.ts", "models.cts", ["--module", "node16", "--lib", "es2022"]);
});

test("the kinds' types hold in both module systems", () => {
  compile("kinds.ts", "kinds.mts", ["--module", "nodenext", "--lib", "es2022"]);
  compile("kinds.ts", "kinds.cts", ["--module", "node16", "--lib", "es2022"]);
});

test("the browser entries' types hold under a bundler", () => {
  compile("browser.ts", "browser.ts", ["--module", "preserve", "--lib", "es2022,dom"]);
});

test("no public type is any", () => {
  const folder = join(ROOT, "pkg/types");
  for (const file of readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".cts"))) {
    const code = readFileSync(join(folder, file), "utf8").replace(/\/\*.*?\*\/|"[^"\n]*"/gs, "");
    assert.doesNotMatch(code, /\bany\b/, file);
  }
});
