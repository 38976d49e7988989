/** The entry `plumbline-iac/kubernetes/slim`: the same API, once `init` has been given `kubernetes.wasm`. */

import type { WasmSource } from "../compile.ts";
import { load } from "../loading.ts";

export { ready, type WasmSource } from "../slim.ts";
export * from "./generated/api.ts";

export interface InitOptions {
  /**
   * `false` takes the small `plumbline.wasm`, for a page that must start quickly. Until `init` is called again with
   * the large one, every kind but Node is listed as not checked, and its model and `loadCrds` cannot be used.
   */
  kinds?: boolean;
}

/** Loads `plumbline-iac/kubernetes.wasm`. After a failure it may be called again. */
export function init(source: WasmSource | PromiseLike<WasmSource>, options?: InitOptions): Promise<void> {
  return load(source, (crate) => {
    // The small wasm would start, and then skip every manifest.
    if (options?.kinds === false || (crate.builtInKinds() as unknown[]).length > 0) return;
    throw new Error("This wasm has no Kubernetes kinds. Give init() plumbline-iac/kubernetes.wasm.");
  });
}
