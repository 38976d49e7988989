/** Reads parts of a value that may be malformed, secret or not known yet. */

import { isSecret, isUnknown } from "plumbline-iac/kubernetes";

export type Fields = Record<string, unknown>;

/** The members of a map. Anything else has none. */
export function fields(value: unknown): Fields {
  return isMap(value) ? value : {};
}

export function isMap(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !isSecret(value);
}

export function items(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

/** Text that is known and not empty. */
export function known(value: unknown): string | undefined {
  return typeof value === "string" && value !== "" && !isUnknown(value) ? value : undefined;
}

export function at(value: unknown, ...keys: string[]): unknown {
  return keys.reduce((outer, key) => fields(outer)[key], value);
}

/** Whether a part of a value, or all of it, cannot be seen. */
export function holdsUnknown(value: unknown): boolean {
  if (typeof value !== "object" || value === null) return isUnknown(value);
  return isSecret(value) || Object.values(value).some(holdsUnknown);
}
