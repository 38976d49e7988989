/** RFC 6901 pointers. */

import type { Json } from "plumbline-iac";
import { member, unwrap } from "./values.ts";

export function childPointer(pointer: string, key: string | number): string {
  return `${pointer}/${String(key).replaceAll("~", "~0").replaceAll("/", "~1")}`;
}

function keysOf(pointer: string): string[] {
  return pointer
    .split("/")
    .slice(1)
    .map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
}

/** The pointer and each of its parents, the root last. */
export function lineage(pointer: string): string[] {
  return pointer === "" ? [""] : [pointer, ...lineage(pointer.slice(0, Math.max(0, pointer.lastIndexOf("/"))))];
}

/** The value at a pointer. Like the pointers of problems, it passes through the wrapper of a secret. */
export function valueAt(root: Json | undefined, pointer: string): Json | undefined {
  return keysOf(pointer).reduce((value, key) => unwrap(member(value, key)), unwrap(root));
}

/** A pointer as people write it: `spec.taints[0].key`, `metadata.labels["example.com/team"]`. */
export function pathOf(pointer: string): string {
  const step = (key: string) => {
    if (/^\d+$/.test(key)) return `[${key}]`;
    return /^[\w-]+$/.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`;
  };
  return keysOf(pointer).map(step).join("").replace(/^\./, "");
}
