/** The wasm instance, and the guard that every call passes through. */

import { explainCompileError } from "./compile.ts";
import { InternalError, ValidationError } from "./errors.ts";
import { createGlue } from "./generated/glue.ts";
import type { RuleHost } from "./generated/types.ts";
import { textCodecs } from "./text-codecs.ts";

export type Crate = ReturnType<typeof createGlue>;

interface Instance {
  crate: Crate;
  memory: WebAssembly.Memory;
  /** The organisation's rules that its checks obey at present. */
  rules?: RuleHost;
}

/** A wasm memory never shrinks. Dropping an instance that a huge input has grown gives the memory back. */
const KEPT_MEMORY_BYTES = 64 << 20;
/** What each very large loaded model needs on top of that, by its id, so that it is not converted on every call. */
export const reservedBytes = new Map<number, number>();

let provide: () => WebAssembly.Module = () => {
  throw new Error('plumbline-iac/slim is not ready. Call "await init(source)" first, or import "plumbline-iac".');
};
let module: WebAssembly.Module | undefined;
let current: Instance | undefined;

/** Says where the module comes from. It is asked for on the next call, and takes the place of any earlier one. */
export function provideModule(provider: () => WebAssembly.Module): void {
  provide = provider;
  module = current = undefined;
}

export function instantiate(compiled: WebAssembly.Module): Instance {
  const crate = createGlue(textCodecs());
  return { crate, memory: crate.initSync({ module: compiled }).memory };
}

/**
 * Runs `work` on the crate. A trap or a panic skips Rust's destructors and leaves its stack pointer astray,
 * so after any exception but a refusal the instance is replaced.
 */
export function call<Result>(work: (crate: Crate) => Result): Result {
  const instance = current ?? start();
  const { crate, memory, rules: outerRules } = instance;
  try {
    // A rule or a listener may make calls of its own, which do not inherit this one's rules.
    enforce(instance, wantedRules);
    return withRules(undefined, () => work(crate));
  } catch (error) {
    if (isRefusal(error)) throw new ValidationError(error.message, error.problems);
    current = undefined;
    throw new InternalError(error);
  } finally {
    enforce(instance, outerRules);
    const excess = memory.buffer.byteLength - KEPT_MEMORY_BYTES;
    if (excess > 0 && excess > Math.max(0, ...reservedBytes.values())) current = undefined;
  }
}

let wantedRules: RuleHost | undefined;

/** Has the calls that `work` makes obey an organisation's rules. */
export function withRules<Result>(rules: RuleHost | undefined, work: () => Result): Result {
  const outer = wantedRules;
  wantedRules = rules;
  try {
    return work();
  } finally {
    wantedRules = outer;
  }
}

function enforce(instance: Instance, rules: RuleHost | undefined): void {
  if (instance.rules === rules) return;
  instance.rules = rules;
  instance.crate.enforceRules(rules);
}

function start(): Instance {
  try {
    module ??= provide();
    current = instantiate(module);
    return current;
  } catch (error) {
    throw explainCompileError(error);
  }
}

function isRefusal(error: unknown): error is ValidationError {
  return (error as Partial<Error> | undefined)?.name === "ValidationError";
}
