/** The entry `plumbline-iac/slim`: the same API, once `init` has been given the wasm. */

import type { WasmSource } from "./compile.ts";
import { load, loaded } from "./loading.ts";

export * from "./api.ts";
export type { WasmSource };

/** Resolves when an `init` has succeeded. */
export const ready: Promise<void> = loaded;

/** Loads `plumbline-iac/plumbline.wasm`. After a failure it may be called again. */
export function init(source: WasmSource | PromiseLike<WasmSource>): Promise<void> {
  return load(source);
}
