/** Reading the values that `inspect` returns, in which secrets and unknowns keep Pulumi's encodings. */

import { type Applied, isSecret, type Json, sentinels } from "plumbline-iac";

export { isSecret, isUnknown } from "plumbline-iac";

export type JsonObject = { [key: string]: Json };

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isAbsent(value: unknown): value is null | undefined {
  return value === undefined || value === null;
}

/** What a secret holds; any other value as it is. An encrypted secret is as good as unknown. */
export function unwrap(value: Json | undefined): Json | undefined {
  if (!isObject(value) || !isSecret(value)) return value;
  return "value" in value ? unwrap(value.value) : sentinels.unknown;
}

/** Whether a value is one of those that lookups write for "not set". */
export function isZero(value: Json | undefined): boolean {
  return !value || (typeof value === "object" && Object.keys(value).length === 0);
}

/** Whether a default gives a value, rather than standing for "not set". */
export function isRealDefault({ value }: Applied): boolean {
  return typeof value === "boolean" || !isZero(value);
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
  return { [sentinels.signatureKey]: sentinels.secret, value };
}
