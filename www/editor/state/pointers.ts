/** RFC 6901 pointers. */

import { type Expression, type Json, pointerKeys } from "plumbline-iac";
import { asSecret, isUnknown, member, unwrap } from "./values.ts";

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
  return root === undefined ? root : pointers.reduce((value, at) => changed(value, pointerKeys(at), asSecret), root);
}

/** A copy of `root` for people to read, with each expression's source in place of its unknown. */
export function withSources(root: Json | undefined, expressions: Expression[] = []): Json | undefined {
  const written = (text: string) => (value: Json) => {
    if (!isUnknown(value)) return value;
    return text.includes("${") ? text.replace(/^"(.*)"$/s, "$1") : `\${${text}}`;
  };
  if (root === undefined) return root;
  return expressions.reduce((value, { pointer, text }) => changed(value, pointerKeys(pointer), written(text)), root);
}

function changed(value: Json, [key, ...rest]: string[], change: (value: Json) => Json): Json {
  if (key === undefined) return change(value);
  const inner = member(value, key);
  if (inner === undefined) return value;
  if (!Array.isArray(value)) return { ...(value as object), [key]: changed(inner, rest, change) };
  return value.map((item, index) => (String(index) === key ? changed(item, rest, change) : item));
}

/** A pointer as people write it: `spec.taints[0].key`, `metadata.labels["example.com/team"]`. */
export function pathOf(pointer: string): string {
  const step = (key: string) => {
    if (/^\d+$/.test(key)) return `[${key}]`;
    return /^[\w-]+$/.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`;
  };
  return pointerKeys(pointer).map(step).join("").replace(/^\./, "");
}
