import type { Problem } from "./generated/types.cjs";
/** Thrown by a call that cannot do its job with the input given, such as `create` on an invalid value. */
export declare class ValidationError extends Error {
    readonly name = "ValidationError";
    /** Every fault, in document order. */
    readonly problems: Problem[];
    constructor(message: string, problems: Problem[]);
}
/**
 * Thrown when the WebAssembly crashes. After a panic, the message says what failed and where in the Rust source.
 * The next call runs on a new instance.
 */
export declare class InternalError extends Error {
    readonly name = "InternalError";
    constructor(cause: unknown);
}
/** Reads the property, since `instanceof Error` is false for an error from another realm, as under Jest. */
export declare function messageOf(error: unknown): string;
