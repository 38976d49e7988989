/** Writes the constants of `src/wasm/constants.rs` and the models as TypeScript, by asking the wasm that was just built. */

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { GENERATED, WASM } from "./crate.ts";
import { type Row, writeModels } from "./models.ts";

export async function writeConstants(): Promise<void> {
  const { createGlue } = await import("../../js/api/generated/glue.ts");
  const crate = createGlue({ TextEncoder, TextDecoder });
  crate.initSync({ module: new WebAssembly.Module(readFileSync(WASM)) });
  const lines = Object.entries(crate.constants()).map(
    ([name, value]) => `export const ${name} = ${JSON.stringify(value)};\n`,
  );
  writeFileSync(join(GENERATED, "constants.ts"), lines.join(""));
  writeModels(crate.builtInModels() as Row[]);
}
