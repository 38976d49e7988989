/** Reading the values that `inspect` returns, in which secrets and unknowns keep Pulumi's encodings. */

import type { Json } from "plumbline-iac";

export type JsonObject = { [key: string]: Json };

const SIGNATURE_KEY = "4dabf18193072939515e22adb298388d";
export const SECRET_SIGNATURE = "1b47061264138c4ac30d75fd1eb44270";
const UNKNOWN = "04da6b54-80e4-46f7-96ec-b56ff0331ba9";

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isAbsent(value: unknown): value is null | undefined {
  return value === undefined || value === null;
}

export function isUnknown(value: unknown): boolean {
  return value === UNKNOWN;
}

export function isSecret(value: unknown): boolean {
  return isObject(value) && value[SIGNATURE_KEY] === SECRET_SIGNATURE;
}

/** What a secret holds; any other value as it is. An encrypted secret is as good as unknown. */
export function unwrap(value: Json | undefined): Json | undefined {
  if (!isObject(value) || !isSecret(value)) return value;
  return "value" in value ? unwrap(value.value) : UNKNOWN;
}

/** Whether a value is one of those that lookups write for "not set". */
export function isZero(value: Json | undefined): boolean {
  return !value || (typeof value === "object" && Object.keys(value).length === 0);
}

export function member(container: Json | undefined, key: string | number): Json | undefined {
  if (Array.isArray(container)) return container[Number(key)];
  return isObject(container) && Object.hasOwn(container, key) ? container[key] : undefined;
}

export function equal(a: Json | undefined, b: Json | undefined): boolean {
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return a === b;
  const keys = Object.keys(a);
  return (
    Array.isArray(a) === Array.isArray(b) &&
    keys.length === Object.keys(b).length &&
    keys.every((key) => equal(member(a, key), member(b, key)))
  );
}

/** Wraps a value as a secret. */
export function asSecret(value: Json): Json {
  return { [SIGNATURE_KEY]: SECRET_SIGNATURE, value };
}
