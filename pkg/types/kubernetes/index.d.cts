/** The entry `plumbline-iac/kubernetes`. Its bundle has the large wasm in place of the small one. */
export { ready } from "../index.cjs";
export * from "./generated/api.cjs";
