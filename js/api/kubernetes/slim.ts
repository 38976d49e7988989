/** The entry `plumbline-iac/kubernetes/slim`: the same API, once `init` has been given `kubernetes.wasm`. */

export { init, ready, type WasmSource } from "../slim.ts";
export * from "./generated/api.ts";
