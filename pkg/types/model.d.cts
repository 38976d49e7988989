/** A model: the crate's functions, bound to one type. Built-in and loaded models are made alike. */
import type { Extension, FieldSettings, OwnRuleFacts } from "./extend/extension.cjs";
import type { Completion, Defaulted, DocumentOptions, EmitOptions, Emitted, Hover, Inspection as InspectionOf, Json, LinkedModel, ModelDescription, ModelName, Options, Range, Report, Source, Syntax, Target } from "./generated/types.cjs";
import { type InputSchema, type JsonSchema, type StandardProps } from "./standard-schema.cjs";
import type { Suggesting, Verdict } from "./typed.cjs";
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
export declare function makeModel<Value>(name: string, argument: ModelName | LinkedModel): Model<Value>;
/** What the crate takes for a model or its name. The crate refuses anything else. */
export declare function crateArgument(model: Pick<Model, "name"> | ModelName): ModelName;
