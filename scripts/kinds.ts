/**
 * Generates the Kubernetes types, in Rust and in TypeScript, from `crates/kinds/source` and `crates/kinds/overlay`.
 *
 *   npm run kinds              writes them
 *   npm run kinds -- --check   fails if what is checked in is stale, or if a field that people write has no help
 */

import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parseArgs } from "node:util";
import { argumentsFile } from "./kinds/arguments.ts";
import { rustFiles } from "./kinds/rust.ts";
import { buildTypes, lackingHelp } from "./kinds/types.ts";
import { typeScriptFile } from "./kinds/typescript.ts";
import { main, ROOT, ScriptError } from "./lib/shell.ts";
import { useToolchain } from "./lib/toolchain.ts";

function formatted(rust: string): string {
  return execFileSync("rustfmt", ["--edition=2024"], { cwd: ROOT, input: rust, encoding: "utf8" });
}

await main(() => {
  const { values } = parseArgs({ options: { check: { type: "boolean" } } });
  useToolchain();
  const types = buildTypes();
  const files = new Map([
    ["js/api/kubernetes/types.ts", typeScriptFile(types)],
    ["js/api/kubernetes/args.ts", argumentsFile(types)],
  ]);
  for (const [name, rust] of rustFiles(types)) files.set(`crates/kinds/src/types/${name}.rs`, formatted(rust));

  for (const [file, text] of files) {
    const path = join(ROOT, file);
    if (existsSync(path) && readFileSync(path, "utf8") === text) continue;
    if (values.check) throw new ScriptError(`${file} is stale. Run "npm run kinds".`);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
  const lacking = values.check ? lackingHelp(types) : [];
  if (lacking.length > 0) throw new ScriptError(`The overlay has no help for ${lacking.join(", ")}.`);
});
