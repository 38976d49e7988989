/** Whatever the bundler makes of a wasm file: its URL, its bytes or its module. */
declare const source: import("./slim.cjs").WasmSource;
export = source;
