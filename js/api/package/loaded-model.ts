// A loaded model holds its linked schema and nothing of its package, so keeping one does not keep 50 MB.

import { pack } from "../fast-lane.ts";
import type { CustomVersion, Json, LinkedModel, Report } from "../generated/types.ts";
import { call, reservedBytes } from "../instance.ts";
import { type Model, makeModel } from "../model.ts";
import type { InputSchema } from "../standard-schema.ts";

/** A model whose `name` is its token. Its type is known only at run time. */
export interface LoadedModel<Value = Record<string, Json>> extends Model<Value> {
  /** The verdict on `after`, with a warning at each change from `before` that replaces the resource. */
  validateUpdate(before: unknown, after: unknown): Report;
  /** A Standard Schema for what `create` takes, as a form library needs it. Its output has the defaults. */
  readonly input: InputSchema<Partial<Value>, Value>;
}

/** What lets a file find a loaded model's values when it is given only the model. */
interface ModelSource {
  resource?: LinkedModel;
  /** For a custom kind, every version that was loaded of its API group. */
  group?: CustomVersion[];
}

const SOURCE = Symbol.for("plumbline.source");

export function withSource<Made extends object>(model: Made, source: ModelSource): Made {
  return Object.assign(model, { [SOURCE]: source });
}

export function sourceOf(model: object): ModelSource | undefined {
  return (model as { [SOURCE]?: ModelSource })[SOURCE];
}

export interface Loaded {
  model: LoadedModel;
  argument: LinkedModel;
}

/** The length of linked schema from which a model may outgrow the memory that an instance is allowed to keep. */
const VERY_LARGE = 4 << 20;
const BYTES_PER_CHARACTER = 6;

let lastId = 0;
let dropped: FinalizationRegistry<number> | undefined;

export function forget(id: number): void {
  reservedBytes.delete(id);
  call((crate) => crate.forgetModel(id));
}

/** What stands for a model in a call. The crate converts it when it is first used. */
export function link(linked: string, isCustom = false): LinkedModel {
  const argument = { id: ++lastId, linked, isCustom };
  if (linked.length > VERY_LARGE) reservedBytes.set(argument.id, linked.length * BYTES_PER_CHARACTER);
  if (typeof FinalizationRegistry === "function") dropped ??= new FinalizationRegistry(forget);
  dropped?.register(argument, argument.id);
  return argument;
}

export function loadModel(token: string, linked: string, isResource: boolean): Loaded {
  const argument = link(linked);
  call((crate) => crate.loadModel(argument));
  const model = Object.assign(makeModel<Record<string, Json>>(token, argument), {
    validateUpdate: (before: unknown, after: unknown) =>
      call((crate) => crate.validateUpdate(argument, pack(before), pack(after))),
  });
  return { model: withSource(model as LoadedModel, isResource ? { resource: argument } : {}), argument };
}
