/** Types that only help an editor and the compiler. Each takes whatever the plainer type beside it takes. */
import type { Extraction, FileReport, Found, FoundValue, Input, Json, LiveOutput, ModelValues, Report, Secret, Unknown } from "./generated/types.cjs";
/** An `Outcome` in which `if (result.valid)` tells that there is a value. */
export type Verdict<Value> = Accepted<Value> | Refused;
export interface Accepted<Value> extends Report {
    valid: true;
    value: Value;
}
export interface Refused extends Report {
    valid: false;
    value?: undefined;
}
/** Any value at all, for which an editor offers the fields of `T`. */
export type Suggesting<T> = T | NonNullable<unknown> | null | undefined;
/**
 * The arguments of the overload of `create` that takes secrets and unknowns. A call that has none does not fit their
 * number. The compiler then passes over this overload, and reports a mistake once, in the plain types of the other.
 */
export type MarkedArguments<Given, Init> = [Given] extends [never] ? Given & unknown[] : true extends NeedsInput<Given> ? [init: Input<Init>] : [never, never];
/** Whether a type has a part that only `Input` takes. It looks no deeper than people write values, as types may recur. */
type NeedsInput<T, Depth extends 0[] = []> = unknown extends T ? true : T extends Unknown | Secret<unknown> | LiveOutput<unknown> ? true : Depth["length"] extends 16 ? false : T extends readonly unknown[] ? T extends unknown[] ? NeedsInput<T[number], [...Depth, 0]> : true : T extends object ? NeedsInput<T[keyof T], [...Depth, 0]> : false;
/**
 * A model's name with the type of its value, so that `found.model === "Node"` narrows `found.value`. A package's token
 * has JSON. A custom kind has a value that fits whatever type you give it.
 */
type Named<Values> = {
    [Name in keyof Values]: {
        model: Name;
        value: Values[Name] & {
            [key: string]: Json;
        };
    };
}[keyof Values] | {
    model: `${string}:${string}`;
    value: Json;
} | {
    model: string;
    value: never;
};
type WithoutValue<Entry> = Entry extends {
    model: infer Name;
    value: infer Value;
} ? {
    model: Name;
    value?: Value;
} : never;
type Facts<Base> = Omit<Base, "model" | "value">;
/** A `Found` whose `model` narrows its `value`. Unless it is `valid`, the value may not fit that type. */
export type TypedFound<Values = ModelValues> = Facts<Found> & Named<Values>;
/** The same where the value may have been left out. */
export type TypedFoundValue<Values = ModelValues> = Facts<FoundValue> & WithoutValue<Named<Values>>;
export interface TypedExtraction<Values = ModelValues> extends Omit<Extraction, "found"> {
    /** In file order. */
    found: TypedFound<Values>[];
}
export interface TypedFileReport<Values = ModelValues> extends Omit<FileReport, "found"> {
    /** The values that were recognised, in file order. Under one model it is empty, unless `values: true` asks for it. */
    found: TypedFoundValue<Values>[];
}
export {};
