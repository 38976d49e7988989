/** How a slim entry gets its wasm. */

import { compile, explainCompileError, type WasmSource } from "./compile.ts";
import { type Crate, instantiate, provideModule } from "./instance.ts";

let announce: () => void;

export const loaded: Promise<void> = new Promise((resolve) => {
  announce = resolve;
});

/** `verify` throws if the wasm is not the entry's own. */
export async function load(source: WasmSource | PromiseLike<WasmSource>, verify?: (crate: Crate) => void) {
  try {
    const module = await compile(await source);
    // Some other wasm file should fail here, not at the first call.
    const { crate } = instantiate(module);
    verify?.(crate);
    provideModule(() => module);
    announce();
  } catch (error) {
    throw explainCompileError(error);
  }
}
