/** The entry `plumbline-iac/slim`: the same API, once `init` has been given the wasm. */

import { compile, explainCompileError, type WasmSource } from "./compile.ts";
import { instantiate, provideModule } from "./instance.ts";

export * from "./api.ts";
export type { WasmSource };

let announce: () => void;

/** Resolves when an `init` has succeeded. */
export const ready: Promise<void> = new Promise((resolve) => {
  announce = resolve;
});

/** Loads this entry's wasm: `plumbline-iac/plumbline.wasm`, or `plumbline-iac/kubernetes.wasm`. After a failure it may be called again. */
export async function init(source: WasmSource | PromiseLike<WasmSource>): Promise<void> {
  try {
    const module = await compile(await source);
    // Some other wasm file should fail here, not at the first call.
    instantiate(module);
    provideModule(() => module);
    announce();
  } catch (error) {
    throw explainCompileError(error);
  }
}
