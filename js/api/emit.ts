/** Several values as one program. `model.emit` does the same for one. */

import { withOwnProblems } from "./extend/in-programs.ts";
import { pack } from "./fast-lane.ts";
import type { EmitOptions, Emitted, ModelName, Target } from "./generated/types.ts";
import { call } from "./instance.ts";
import { crateArgument, type Model } from "./model.ts";

/** A value to declare, with `emit`'s options. What `extract` finds of the built-in models has this shape. */
export interface EmitResource extends EmitOptions {
  /** A model, or the name of a built-in one. */
  model: Model | ModelName | (string & {});
  value?: unknown;
  /**
   * Where the value was found. If that resource only changes an existing object, so does the code. `unset` tells
   * the zeros that the file left out from those that it stated.
   */
  origin?: { type?: string; unset?: readonly string[] };
}

/**
 * One program that declares all the values, or the problems that prevent it.
 * A problem's `document` is the position of its value in the list.
 */
export function emitAll(resources: readonly EmitResource[], target: Target): Emitted {
  // The crate says what is wrong with anything but a list.
  const list = Array.isArray(resources) ? resources.map(forCrate) : resources;
  const emitted = call((crate) => crate.emitAll(list, target));
  return withOwnProblems(emitted, resources, target);
}

function forCrate(resource: EmitResource): EmitResource {
  return { ...resource, model: crateArgument(resource?.model as Model), value: pack(resource?.value) };
}
