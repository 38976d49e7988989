//! The TypeScript that has no Rust type to be derived from: JSON itself, and types computed from other types.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** A `number` while that is exact, and a `bigint` beyond. */
export type Int64 = number | bigint;

export type Json = null | boolean | number | bigint | string | Json[] | { [key: string]: Json };

/** A value that Pulumi has not computed yet. */
export type Unknown = "04da6b54-80e4-46f7-96ec-b56ff0331ba9";

/** A value that is checked, but never shown. */
export interface Secret<T> {
    "4dabf18193072939515e22adb298388d": "1b47061264138c4ac30d75fd1eb44270";
    value: T;
}

/** A live Pulumi `Output`, which counts as unknown. */
export interface LiveOutput<T> {
    apply: unknown;
    get(): T;
}

/** A `T` in which an unknown or a secret may stand anywhere. */
export type Input<T> = Filled<T> | Unknown | Secret<Filled<T> | Unknown> | LiveOutput<T>;

/** A `T` that is there itself, and whose parts are inputs. */
export type Filled<T> = Json extends T
    ? T
    : T extends readonly (infer Item)[]
      ? readonly Input<Item>[]
      : T extends object
        ? { [Key in keyof T]: Input<T[Key]> }
        : T;

/** A kind of file. */
export type Format = FileFormat;

/** A string, or a file's bytes: UTF-8, or UTF-16 with a byte order mark. */
export type Source = string | Uint8Array;
"#;
