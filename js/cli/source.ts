/** The lines of a user's file, as shown beside a problem. */

import { decodeText, type Range, type Source } from "plumbline-iac/kubernetes";
import { printable, width } from "./terminal.ts";

/** Minified JSON is one endless line, so only this much is shown on each side of the place. */
const BEFORE = 60;
const AFTER = 100;

export interface Excerpt {
  text: string;
  /** The cells before the marked part, and those of it. */
  indent: number;
  length: number;
}

export class SourceText {
  readonly #text: string;
  readonly #secrets: Range[];

  /** `secrets` are the file's. They count for the problems of `emit`, which saw values and no lines. */
  constructor(source: Source, secrets: Range[]) {
    this.#secrets = secrets;
    this.#text = typeof source === "string" ? source : decodeText(source);
  }

  /** The first line of a range, or `undefined` where that would show a secret. */
  excerpt({ start, end }: Range): Excerpt | undefined {
    const lineStart = start.offset - (start.column - 1);
    const from = Math.max(lineStart, start.offset - BEFORE);
    const [rest = ""] = this.#text.slice(start.offset, start.offset + AFTER + 1).split(/[\r\n]/, 1);
    const before = this.#text.slice(from, start.offset);
    const after = rest.slice(0, AFTER);
    const to = start.offset + after.length;
    if (this.#secrets.some((secret) => secret.start.offset < to && from < secret.end.offset)) return undefined;

    const lead = (from > lineStart ? "…" : "") + displayed(before);
    return {
      text: lead + displayed(after) + (rest.length > AFTER ? "…" : ""),
      indent: width(lead),
      length: Math.max(width(displayed(after.slice(0, end.offset - start.offset))), 1),
    };
  }
}

function displayed(text: string): string {
  return printable(text.replace(/^\ufeff/, "").replaceAll("\t", "    "));
}
