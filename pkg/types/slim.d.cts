/** The entry `plumbline-iac/slim`: the same API, once `init` has been given the wasm. */
import type { WasmSource } from "./compile.cjs";
export * from "./api.cjs";
export type { WasmSource };
/** Resolves when an `init` has succeeded. */
export declare const ready: Promise<void>;
/** Loads `plumbline-iac/plumbline.wasm`. After a failure it may be called again. */
export declare function init(source: WasmSource | PromiseLike<WasmSource>): Promise<void>;
