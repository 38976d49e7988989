/** Compiles the crate, and writes what `js/api` imports of it into the build's folder of generated files. */

import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { buildSync } from "esbuild";
import { capture, ROOT, run } from "../lib/shell.ts";
import { useToolchain, WASM_TARGET } from "../lib/toolchain.ts";
import type { Build } from "./builds.ts";

const WASM_FEATURES = ["bulk-memory", "nontrapping-float-to-int", "reference-types", "sign-ext", "multivalue", "simd"];
/** By default a function of any size is merged into its only caller, which brings error paths into the hot loops. */
const INLINING = "--one-caller-inline-max-function-size=20";
/** Functions of like name have like code, which gzip packs better when they lie side by side. */
const ORDER = "--reorder-functions-by-name";
/** The first kilobyte is the far end of the stack. Knowing that, wasm-opt folds small additions into loads and stores. */
const OFFSETS = "--low-memory-unused";
const WASM_OPT = [OFFSETS, "-O3", INLINING, ORDER, "--strip-producers", "--strip-target-features"];
const RUSTC = ["-Ctarget-feature=+simd128"];

interface CargoMetadata {
  target_directory: string;
  packages: { source: string | null; manifest_path: string }[];
}

/** A quick build is larger and slower, and keeps function names. With `names` an optimised build keeps them too. */
export function buildCrate(build: Build, { quick = false, names = false }: { quick?: boolean; names?: boolean }): void {
  useToolchain();
  const metadata: CargoMetadata = JSON.parse(
    capture("cargo", ["metadata", "--format-version=1", `--filter-platform=${WASM_TARGET}`]),
  );
  const profile = quick ? "quick" : "release";
  const flags = [...neutralPaths(metadata), ...RUSTC].join("\x1f");
  const env = { ...process.env, CARGO_ENCODED_RUSTFLAGS: flags };
  const target = ["--target", WASM_TARGET, "--profile", profile, `--features=${build.features.join()}`];
  const levels = (quick ? [] : build.fastCrates).map((name) => `--config=profile.release.package.${name}.opt-level=2`);
  run("cargo", ["rustc", "--lib", "--crate-type=cdylib", ...target, ...levels], { env });

  const compiled = join(metadata.target_directory, WASM_TARGET, profile);
  const bound = join(compiled, "bindings");
  run("wasm-bindgen", ["--target=web", "--out-dir", bound, join(compiled, "plumbline.wasm")]);

  rmSync(build.generated, { recursive: true, force: true });
  mkdirSync(build.generated);
  const wasm = join(bound, "plumbline_bg.wasm");
  const optimised = join(build.generated, "plumbline.wasm");
  const features = WASM_FEATURES.map((name) => `--enable-${name}`);
  if (quick) copyFileSync(wasm, optimised);
  else run("wasm-opt", [wasm, "-o", optimised, ...WASM_OPT, ...features, ...(names ? ["--debuginfo"] : [])]);

  const declarations = withoutLoader(readFileSync(join(bound, "plumbline.d.ts"), "utf8"));
  const files = {
    "crate.d.ts": declarations,
    "glue.ts": glueFactory(bound),
    "base64.ts": `export const base64: readonly string[] = ["${readFileSync(optimised, "base64")}"];\n`,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(build.generated, name), text);
}

/** Panic locations name source files. These flags take the builder's folders and registry out of them. */
function neutralPaths({ packages }: CargoMetadata): string[] {
  const registries = new Set(packages.filter(({ source }) => source).map((one) => dirname(dirname(one.manifest_path))));
  const rustSources = join(capture("rustc", ["--print=sysroot"]), "lib/rustlib/src/rust");
  const rustCommit = /commit-hash: (\w+)/.exec(capture("rustc", ["-vV"]))?.[1];
  const mappings = [`${ROOT}=`, `${rustSources}=/rustc/${rustCommit}`, ...[...registries].map((path) => `${path}=`)];
  return mappings.map((mapping) => `--remap-path-prefix=${mapping}`);
}

/** wasm-bindgen's declarations end with those of its loader, which the package does not export. */
function withoutLoader(declarations: string): string {
  return declarations.slice(0, declarations.indexOf("export type InitInput"));
}

/**
 * wasm-bindgen's glue serves one instance for good. Inside a function, it can serve a new one after a trap.
 * `export *` leaves out its default export, the loader that needs `import.meta` and `fetch`.
 */
function glueFactory(folder: string): string {
  const { outputFiles } = buildSync({
    stdin: { contents: 'export * from "./plumbline.js";', resolveDir: folder },
    absWorkingDir: folder,
    bundle: true,
    format: "iife",
    globalName: "glue",
    logOverride: { "empty-import-meta": "silent" },
    write: false,
  });
  return `// @ts-nocheck
type Glue = typeof import("./crate.js") & { initSync(options: { module: WebAssembly.Module }): { memory: WebAssembly.Memory } };
export function createGlue({ TextEncoder, TextDecoder }: Record<"TextEncoder" | "TextDecoder", unknown>): Glue {
${outputFiles[0]?.text}
return glue;
}
`;
}
