/** The entry `plumbline-iac/kubernetes/slim`: the same API, once `init` has been given `kubernetes.wasm`. */
import type { WasmSource } from "../compile.cjs";
export { ready, type WasmSource } from "../slim.cjs";
export * from "./generated/api.cjs";
export interface InitOptions {
    /**
     * `false` takes the small `plumbline.wasm`, for a page that must start quickly. Until `init` is called again with
     * the large one, every kind but Node is listed as not checked, and its model and `loadCrds` cannot be used.
     */
    kinds?: boolean;
}
/** Loads `plumbline-iac/kubernetes.wasm`. After a failure it may be called again. */
export declare function init(source: WasmSource | PromiseLike<WasmSource>, options?: InitOptions): Promise<void>;
