/** Collects the values that the crate finds in a file. `src/wasm/found_list.rs` says why some come in pieces. */

import type { Checks, FileFormat, FoundSink, FoundValue } from "./generated/types.ts";

export class FoundList implements FoundSink {
  readonly items: FoundValue[] = [];

  add(found: FoundValue): void {
    this.items.push(found);
  }

  addPlain(
    model: string,
    checks: Checks,
    valid: boolean,
    format: FileFormat,
    name: string,
    pointer: string,
    document: number | undefined,
    ...[offset, line, column, endOffset, endLine, endColumn]: [number, number, number, number, number, number]
  ): void {
    const range = { start: { offset, line, column }, end: { offset: endOffset, line: endLine, column: endColumn } };
    const origin =
      document === undefined ? { format, name, pointer, range } : { format, name, pointer, document, range };
    this.add({ model, checks, origin, valid, dropped: [] });
  }
}
