/** The entry `plumbline-iac`: the wasm is inside, and is compiled on the first call. */
export * from "./api.cjs";
/** Already resolved. It lets code that waits for `plumbline-iac/slim` run on this entry too. */
export declare const ready: Promise<void>;
