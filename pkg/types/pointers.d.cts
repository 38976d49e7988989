/** JSON pointers (RFC 6901), by which problems and patches name a place. */
/** The pointer of a member: `childPointer("/labels", "a/b")` is `/labels/a~1b`. */
export declare function childPointer(pointer: string, key: string | number): string;
/** The keys along a pointer: `pointerKeys("/labels/a~1b")` is `["labels", "a/b"]`. */
export declare function pointerKeys(pointer: string): string[];
