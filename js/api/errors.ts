import type { Problem } from "./generated/types.ts";

/** Thrown by a call that cannot do its job with the input given, such as `create` on an invalid value. */
export class ValidationError extends Error {
  override readonly name = "ValidationError";
  /** Every fault, in document order. */
  readonly problems: Problem[];

  constructor(message: string, problems: Problem[]) {
    super(message);
    this.problems = problems;
  }
}

/**
 * Thrown when the WebAssembly crashes. After a panic, the message says what failed and where in the Rust source.
 * The next call runs on a new instance.
 */
export class InternalError extends Error {
  override readonly name = "InternalError";

  constructor(cause: unknown) {
    super(`Plumbline failed inside its WebAssembly (${messageOf(cause)}). The next call starts afresh.`, { cause });
  }
}

/** Reads the property, since `instanceof Error` is false for an error from another realm, as under Jest. */
export function messageOf(error: unknown): string {
  return String((error as Partial<Error> | undefined)?.message ?? error);
}
