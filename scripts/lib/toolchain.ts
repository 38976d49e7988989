/** Fetches the pinned tools into a cache outside the clone. The pins make `pkg/` the same on every machine. */

import { existsSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { addToPath, capture, run, ScriptError, which } from "./shell.ts";

const RUST = "1.96.0";
const WASM_PACK = "0.14.0";
const BINARYEN = "121";
/** Must equal the crate's version in Cargo.toml. */
const WASM_BINDGEN = "0.2.130";

export const WASM_TARGET = "wasm32-unknown-unknown";
export const CACHE = process.env.PLUMBLINE_CACHE ?? join(homedir(), ".cache", "plumbline");

/** Puts cargo with the wasm target, wasm-pack, wasm-opt and wasm-bindgen first on `PATH`. */
export function useToolchain(): void {
  const environment = `rust-${RUST}`;
  if (existsSync(join(CACHE, environment)) || which("micromamba")) {
    const rust = [`rust=${RUST}`, `rust-std-${WASM_TARGET}=${RUST}`];
    addToPath(condaTools(environment, [...rust, `wasm-pack=${WASM_PACK}`, `binaryen=${BINARYEN}`]));
  } else {
    addToPath(rustupTools());
    addToPath(cargoTool("wasm-pack", "wasm-pack", WASM_PACK));
    addToPath(binaryenFromNpm());
  }
  addToPath(cargoTool("wasm-bindgen", "wasm-bindgen-cli", WASM_BINDGEN));
}

/** The `bin` folder of a cached conda-forge environment, which is created on first use. */
export function condaTools(name: string, packages: string[]): string {
  return cached(name, "bin", (folder) => {
    if (!which("micromamba")) {
      throw new ScriptError(`Install micromamba, which fetches ${packages.join(", ")} from conda-forge.`);
    }
    run("micromamba", ["create", "--yes", "--quiet", "--prefix", folder, "--channel", "conda-forge", ...packages]);
  });
}

function rustupTools(): string {
  try {
    const components = ["--profile", "minimal", "--component", "clippy,rustfmt", "--target", WASM_TARGET];
    capture("rustup", ["toolchain", "install", RUST, "--no-self-update", ...components]);
    return dirname(capture("rustup", ["which", "--toolchain", RUST, "cargo"]));
  } catch {
    throw new ScriptError(
      `This needs Rust ${RUST} with the ${WASM_TARGET} target, and rustup is missing or cannot download it.\n` +
        "Install rustup or micromamba, then run this command again.",
    );
  }
}

function cargoTool(name: string, crate: string, version: string): string {
  return cached(`${name}-${version}`, "bin", (folder) => {
    // Optimising such a tool takes minutes longer, and saves a second or two each time that it runs.
    const unoptimised = "--config=profile.release.opt-level=0";
    run("cargo", ["install", crate, "--version", version, "--root", folder, unoptimised], { cwd: homedir() });
  });
}

function binaryenFromNpm(): string {
  return cached(`binaryen-${BINARYEN}`, "node_modules/.bin", (folder) => {
    run("npm", ["install", "--prefix", folder, "--no-audit", "--no-fund", `binaryen@${BINARYEN}.0.0`]);
  });
}

function cached(name: string, programs: string, install: (folder: string) => void): string {
  const folder = join(CACHE, name);
  if (!existsSync(join(folder, programs))) {
    console.error(`Fetching ${name} into ${folder}. This happens once, and may take a few minutes.`);
    try {
      install(folder);
    } catch (error) {
      // Half an installation would pass for a whole one next time.
      rmSync(folder, { recursive: true, force: true });
      throw error;
    }
  }
  return join(folder, programs);
}
