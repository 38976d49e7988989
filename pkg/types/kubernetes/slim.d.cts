/** The entry `plumbline-iac/kubernetes/slim`: the same API, once `init` has been given `kubernetes.wasm`. */
import type { WasmSource } from "../compile.cjs";
export { ready, type WasmSource } from "../slim.cjs";
export * from "./generated/api.cjs";
/** Loads `plumbline-iac/kubernetes.wasm`. After a failure it may be called again. */
export declare function init(source: WasmSource | PromiseLike<WasmSource>): Promise<void>;
