// A loaded model holds its linked schema and nothing of its package, so keeping one does not keep 50 MB.

import { pack } from "../fast-lane.ts";
import type { Json, LinkedModel, Report } from "../generated/types.ts";
import { call } from "../instance.ts";
import { type Model, makeModel } from "../model.ts";

/** A model whose `name` is its token. Its type is known only at run time. */
export interface LoadedModel<Value = Record<string, Json>> extends Model<Value, unknown> {
  /** The verdict on `after`, with a warning at each change from `before` that replaces the resource. */
  validateUpdate(before: unknown, after: unknown): Report;
}

export interface Loaded {
  model: LoadedModel;
  argument: LinkedModel;
}

let lastId = 0;
let dropped: FinalizationRegistry<number> | undefined;

export function forget(id: number): void {
  call((crate) => crate.forgetModel(id));
}

export function loadModel(token: string, linked: string): Loaded {
  const argument = { id: ++lastId, linked };
  call((crate) => crate.loadModel(argument));
  if (typeof FinalizationRegistry === "function") dropped ??= new FinalizationRegistry(forget);
  dropped?.register(argument, argument.id);
  const model = Object.assign(makeModel<Record<string, Json>, unknown>(token, argument), {
    validateUpdate: (before: unknown, after: unknown) =>
      call((crate) => crate.validateUpdate(argument, pack(before), pack(after))),
  });
  return { model, argument };
}
