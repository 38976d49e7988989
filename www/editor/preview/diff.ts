import type { Json } from "plumbline-iac";
import { childPointer } from "../state/pointers.ts";
import { equal, isObject, isSecret, member } from "../state/values.ts";

export interface Change {
  pointer: string;
  before: Json | undefined;
  after: Json | undefined;
}

/** The smallest parts in which two values differ. */
export function diff(before: Json | undefined, after: Json | undefined, pointer = ""): Change[] {
  if (equal(before, after)) return [];
  if (Array.isArray(before) && Array.isArray(after)) return diffLists(before, after, pointer);
  if (!isObject(before) || !isObject(after) || isSecret(before) || isSecret(after)) return [{ pointer, before, after }];
  return Object.keys({ ...before, ...after }).flatMap((key) =>
    diff(member(before, key), member(after, key), childPointer(pointer, key)),
  );
}

/** Sets the common tail aside, so that one item added or removed does not show as a change to all that follow. */
function diffLists(before: Json[], after: Json[], pointer: string): Change[] {
  let tail = 0;
  while (tail < Math.min(before.length, after.length) && equal(before.at(-1 - tail), after.at(-1 - tail))) tail++;
  const [old, current] = [before.slice(0, before.length - tail), after.slice(0, after.length - tail)];
  const length = Math.max(old.length, current.length);
  return Array.from({ length }, (_, index) => diff(old[index], current[index], childPointer(pointer, index))).flat();
}
