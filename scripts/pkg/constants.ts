/** Writes the constants of `src/wasm/constants.rs` and the models as TypeScript, by asking the wasm that was just built. */

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Crate } from "../../js/api/instance.ts";
import { type Build, LARGE, SMALL } from "./builds.ts";
import { writeKinds } from "./kinds.ts";
import { problemCodes, type Row, writeModels } from "./models.ts";

export async function writeConstants(): Promise<void> {
  const [small, large] = [await load(SMALL), await load(LARGE)];
  const lines = Object.entries(small.constants()).map(
    ([name, value]) => `export const ${name} = ${JSON.stringify(value)};\n`,
  );
  lines.push(`export const PROBLEM_CODES: readonly string[] = [${problemCodes().join(", ")}];\n`);
  writeFileSync(join(SMALL.generated, "constants.ts"), lines.join(""));
  writeModels(small.builtInModels() as Row[]);
  writeKinds(large.builtInKinds() as Row[]);
}

async function load({ generated }: Build): Promise<Crate> {
  const { createGlue } = await import(join(generated, "glue.ts"));
  const crate: Crate = createGlue({ TextEncoder, TextDecoder });
  crate.initSync({ module: new WebAssembly.Module(readFileSync(join(generated, "plumbline.wasm"))) });
  return crate;
}
