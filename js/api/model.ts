/** A model: the crate's functions, bound to one type. Built-in and loaded models are made alike. */

import { extendedMembers } from "./extend/extended.ts";
import type { Extension, FieldSettings, OwnRuleFacts } from "./extend/extension.ts";
import { pack } from "./fast-lane.ts";
import type {
  Completion,
  Defaulted,
  DocumentOptions,
  EmitOptions,
  Emitted,
  Hover,
  Inspection as InspectionOf,
  Json,
  LinkedModel,
  ModelDescription,
  ModelName,
  Options,
  Range,
  Report,
  Source,
  Syntax,
  Target,
} from "./generated/types.ts";
import { call } from "./instance.ts";
import {
  type InputSchema,
  inputSchema,
  type JsonSchema,
  type StandardProps,
  standardProps,
} from "./standard-schema.ts";
import type { Suggesting, Verdict } from "./typed.ts";

export type Inspection = InspectionOf<Json>;

/** What a form is built from. */
export interface FormDescription extends ModelDescription {
  /** The settings that `extend` was given, by pointer. */
  fields?: Record<string, FieldSettings>;
}

/** No member uses `this`, so each may be passed on its own. */
export interface Model<Value = unknown> {
  readonly name: string;
  /** The value with its defaults. Throws a `ValidationError` that lists every fault. */
  create(init: unknown): Value;
  /** The verdict on any JavaScript value. */
  validate(value: unknown, options?: Options): Report;
  /** The verdict on JSON or YAML text, each problem with its range. */
  check(text: Source, options?: Options): Report;
  /** Checks one document, and gives its value if it is valid. */
  parse(text: Source, options?: Options): Verdict<Value>;
  /** Fills in what is absent, and says what and why. It works on an invalid value too. */
  withDefaults(value: unknown): Defaulted<Value>;
  /** Text with exact integers, which YAML 1.1 and 1.2 readers read alike. The value need not be valid. */
  stringify(value: unknown, format: Syntax): string;
  /** JSON Schema 2020-12. It never refuses what `validate` accepts as plain JSON. */
  jsonSchema(): JsonSchema;
  /** Code that declares the value, or the problems that prevent it. */
  emit(value: Suggesting<Value>, target: Target, options?: EmitOptions): Emitted;
  /** The field names or values that may stand at a UTF-16 offset. */
  complete(text: string, offset: number): Completion[];
  /** The type and help of the field at a UTF-16 offset. */
  hover(text: string, offset: number): Hover | undefined;
  /** The model's fields and types, as a form needs them. */
  describe(): FormDescription;
  /** What an editor needs after a keystroke: the verdict with defaults, and the value as written. */
  inspect(text: Source, options?: DocumentOptions): Inspection;
  /** The range of the value at a pointer, or else of its nearest parent that is there. */
  locate(text: Source, pointer: string, options?: DocumentOptions): Range | undefined;
  /** A new model with your own rules and form settings. Throws a `ValidationError` for a bad rule or an unknown pointer. */
  extend(extension: Extension<Value>): this;
  /** The rules that `extend` has added. */
  readonly ownRules: readonly OwnRuleFacts[];
  /** A Standard Schema for what `create` takes, as a form library needs it. Its output has the defaults. */
  readonly input: InputSchema<unknown, Value>;
  readonly "~standard": StandardProps<Value>;
}

const crateArguments = new WeakMap<object, ModelName>();

export function makeModel<Value>(name: string, argument: ModelName | LinkedModel): Model<Value> {
  // The crate's signatures name only its own models, whose types `Value` stands for here.
  const id = argument as ModelName;
  const members: OwnMembers<Value> = {
    name,
    ownRules: [],
    create: (init) => call((crate) => crate.create(id, pack(init) as never)) as Value,
    validate: (value, options) => call((crate) => crate.validate(id, pack(value), options)),
    check: (text, options) => call((crate) => crate.check(id, text, options)),
    parse: (text, options) => call((crate) => crate.parse(id, text, options)) as Verdict<Value>,
    withDefaults: (value) => call((crate) => crate.withDefaults(id, pack(value))) as Defaulted<Value>,
    stringify: (value, format) => call((crate) => crate.stringify(pack(value), format)),
    jsonSchema: () => call((crate) => crate.jsonSchema(id)),
    emit: (value, target, options) => call((crate) => crate.emit(id, pack(value), target, options)),
    complete: (text, offset) => call((crate) => crate.complete(id, text, offset)),
    hover: (text, offset) => call((crate) => crate.hover(id, text, offset)),
    describe: () => call((crate) => crate.describe(id)),
    inspect: (text, options) => call((crate) => crate.inspect(id, text, options)),
    locate: (text, pointer, options) => call((crate) => crate.locate(id, text, pointer, options)),
  };
  return withDerivedMembers(members, id);
}

type OwnMembers<Value> = Omit<Model<Value>, "extend" | "input" | "~standard">;

/** Adds the members that stand on the others, so that an extended model's obey its rules. */
function withDerivedMembers<Value>(members: OwnMembers<Value>, id: ModelName): Model<Value> {
  const model: Model<Value> = {
    ...members,
    extend: (extension) => withDerivedMembers(extendedMembers(model, extension as Extension), id),
    input: inputSchema(members.create, () => call((crate) => crate.inputJsonSchema(id)), members.jsonSchema),
    "~standard": standardProps(members.validate, members.jsonSchema),
  };
  crateArguments.set(model, id);
  return model;
}

/** What the crate takes for a model or its name. The crate refuses anything else. */
export function crateArgument(model: Pick<Model, "name"> | ModelName): ModelName {
  if (typeof model !== "object" || model === null) return model;
  // A model from another entry of the package is known only by its name.
  return crateArguments.get(model) ?? ((model.name ?? model) as ModelName);
}
