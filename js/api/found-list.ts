/** Collects the values that the crate finds in a file. `src/wasm/found_list.rs` says why some come in pieces. */

import type { FileReport, FoundSink, FoundValue } from "./generated/types.ts";

export class FoundList implements FoundSink {
  readonly items: FoundValue[] = [];

  add(found: FoundValue): void {
    this.items.push(found);
  }

  addManifest(
    model: string,
    hasRules: boolean,
    valid: boolean,
    name: string,
    inList: string | undefined,
    document: number | undefined,
    offset: number,
    line: number,
    column: number,
    endOffset: number,
    endLine: number,
    endColumn: number,
  ): void {
    const [format, pointer] = ["kubectl", inList ?? ""] as const;
    const range = { start: { offset, line, column }, end: { offset: endOffset, line: endLine, column: endColumn } };
    const origin: FoundValue["origin"] =
      document === undefined ? { format, name, pointer, range } : { format, name, pointer, document, range };
    this.add({ model, checks: hasRules ? "rules" : "shape", origin, valid, dropped: [] });
  }

  /** The report on YAML manifests of which there is nothing to say. */
  cleanReport(documents: number): FileReport {
    return {
      valid: true,
      checked: true,
      problems: [],
      unchecked: [],
      format: "kubectl",
      syntax: "yaml",
      readable: true,
      documents,
      found: [],
      skipped: [],
      secrets: [],
      secretFields: [],
    };
  }
}
