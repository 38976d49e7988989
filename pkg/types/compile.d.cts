/** Turns the wasm, in whichever form it comes, into a module. */
/** The address of `plumbline.wasm`, a response that holds it, its bytes, or the compiled module. */
export type WasmSource = string | URL | Request | Response | BufferSource | WebAssembly.Module;
/** Each piece is base64 by itself. */
export declare function compileBase64(pieces: readonly string[]): WebAssembly.Module;
export declare function compile(source: WasmSource): Promise<WebAssembly.Module>;
/** Browsers blame a missing 'unsafe-eval', which allows far more than is needed. */
export declare function explainCompileError(cause: unknown): unknown;
