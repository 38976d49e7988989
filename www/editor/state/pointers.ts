/** RFC 6901 pointers. */

import { type Json, pointerKeys } from "plumbline-iac";
import { asSecret, member, unwrap } from "./values.ts";

export { childPointer } from "plumbline-iac";

/** The pointer and each of its parents, the root last. */
export function lineage(pointer: string): string[] {
  return pointer === "" ? [""] : [pointer, ...lineage(pointer.slice(0, Math.max(0, pointer.lastIndexOf("/"))))];
}

/** The value at a pointer. Like the pointers of problems, it passes through the wrapper of a secret. */
export function valueAt(root: Json | undefined, pointer: string): Json | undefined {
  return pointerKeys(pointer).reduce((value, key) => unwrap(member(value, key)), unwrap(root));
}

/** A copy of `root` in which the value at each pointer is wrapped as a secret. */
export function markSecrets(root: Json | undefined, pointers: string[]): Json | undefined {
  const mark = (value: Json, [key, ...rest]: string[]): Json => {
    if (key === undefined) return asSecret(value);
    const inner = member(value, key);
    if (inner === undefined) return value;
    if (Array.isArray(value)) return value.map((item, index) => (String(index) === key ? mark(item, rest) : item));
    return { ...(value as object), [key]: mark(inner, rest) };
  };
  return root === undefined ? root : pointers.map(pointerKeys).reduce(mark, root);
}

/** A pointer as people write it: `spec.taints[0].key`, `metadata.labels["example.com/team"]`. */
export function pathOf(pointer: string): string {
  const step = (key: string) => {
    if (/^\d+$/.test(key)) return `[${key}]`;
    return /^[\w-]+$/.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`;
  };
  return pointerKeys(pointer).map(step).join("").replace(/^\./, "");
}
