/** How Pulumi writes secrets and unknowns in JSON. Nothing here calls the wasm. */

import { SECRET, SIGNATURE, TYPED_UNKNOWNS, UNKNOWN } from "./generated/constants.ts";

export interface Sentinels {
  /** The key that marks an object as a special value. Its value says which kind. */
  readonly signatureKey: string;
  /** The signature of a secret. */
  readonly secret: string;
  /** What stands for an unknown of any type. */
  readonly unknown: string;
}

export const sentinels: Sentinels = Object.freeze({ signatureKey: SIGNATURE, secret: SECRET, unknown: UNKNOWN });

/** Whether a value is the wrapper of a secret, be its content plain or encrypted. */
export function isSecret(value: unknown): boolean {
  return typeof value === "object" && value !== null && SIGNATURE in value && value[SIGNATURE] === SECRET;
}

/** Whether a value is one of the strings that stand for a value that is not computed yet. */
export function isUnknown(value: unknown): boolean {
  return typeof value === "string" && (value === UNKNOWN || TYPED_UNKNOWNS.includes(value));
}
