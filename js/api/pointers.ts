/** JSON pointers (RFC 6901), by which problems and patches name a place. */

/** The pointer of a member: `childPointer("/labels", "a/b")` is `/labels/a~1b`. */
export function childPointer(pointer: string, key: string | number): string {
  return `${pointer}/${String(key).replaceAll("~", "~0").replaceAll("/", "~1")}`;
}

/** The keys along a pointer: `pointerKeys("/labels/a~1b")` is `["labels", "a/b"]`. */
export function pointerKeys(pointer: string): string[] {
  return pointer
    .split("/")
    .slice(1)
    .map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
}
