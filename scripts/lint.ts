/** The checks that CI runs after the tests. They need a built `pkg/`. `npm run lint -- biome tsc` runs those two. */

import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { capture, installDependencies, main, ROOT, run, ScriptError } from "./lib/shell.ts";
import { runSteps } from "./lib/suites.ts";
import { useToolchain, WASM_TARGET } from "./lib/toolchain.ts";
import { BUILDS } from "./pkg/builds.ts";

/** `cargo fmt` follows `mod` lines, and would miss the rules, whose modules a macro declares. */
function rustfmt(): void {
  useToolchain();
  run("rustfmt", ["--check", "--edition=2024", ...capture("git", ["ls-files", "*.rs"]).split("\n")]);
}

function clippy(): void {
  useToolchain();
  for (const scope of [["--workspace"], ["--workspace", "--exclude=plumbline-macros", "--target", WASM_TARGET]]) {
    run("cargo", ["clippy", ...scope, "--all-targets", "--all-features", "--", "--deny", "warnings"]);
  }
}

function tsc(): void {
  installDependencies(join(ROOT, "benches"));
  run("npx", ["tsc"]);
}

function builderPaths(): void {
  const wasm = BUILDS.map((build) => readFileSync(join(ROOT, `pkg/${build.wasm}.wasm`), "latin1")).join();
  const leaked = [ROOT, `${homedir()}/`, "registry/src"].find((path) => path.length > 2 && wasm.includes(path));
  if (leaked) throw new ScriptError(`The wasm holds "${leaked}", so another machine would build another wasm.`);
}

await main(() =>
  runSteps(
    {
      rustfmt,
      clippy,
      biome: () => run("npx", ["biome", "ci", "--error-on-warnings"]),
      tsc,
      paths: builderPaths,
      kinds: () => run("npx", ["tsx", "scripts/kinds.ts", "--check"]),
    },
    process.argv.slice(2),
  ),
);
