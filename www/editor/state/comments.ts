/** Carries the comments of pasted rows into the text. */

import type { Lens } from "./lens.ts";
import { equal } from "./values.ts";

/** Each with its `#`. */
export interface Comments {
  /** Those on lines of their own before the row. */
  above: string[];
  /** Those on its line, and on the lines after the last row. */
  beside: string[];
}

export interface RowComments extends Comments {
  /** Absent for a row that could not be written. */
  pointer: string | undefined;
}

export function hasComments({ above, beside }: Comments): boolean {
  return above.length + beside.length > 0;
}

/** The text with the comments at the first lines of their rows, or `undefined` if they would change what it says. */
export function withComments(text: string, rows: RowComments[], lens: Lens): string | undefined {
  const lineEnd = /\r\n|\n|\r/.exec(text)?.[0] ?? "\n";
  const insertions: { at: number; added: string }[] = [];
  for (const { pointer, above, beside } of rows) {
    const offset = pointer === undefined ? undefined : lens.locate(text, pointer)?.start.offset;
    if (offset === undefined) continue;
    const lineBreak = Math.max(text.lastIndexOf("\n", offset - 1), text.lastIndexOf("\r", offset - 1));
    const start = Math.max(lineBreak + 1, Number(text.startsWith("\ufeff")));
    const [line = "", indent = ""] = /^([ \t]*).*/.exec(text.slice(start)) ?? [];
    insertions.push({ at: start, added: above.map((comment) => indent + comment + lineEnd).join("") });
    insertions.push({ at: start + line.length, added: beside.map((comment) => ` ${comment}`).join("") });
  }
  let [commented, done] = ["", 0];
  for (const { at, added } of insertions.sort((a, b) => a.at - b.at)) {
    commented += text.slice(done, at) + added;
    done = at;
  }
  commented += text.slice(done);
  const [before, after] = [lens.inspect(text), lens.inspect(commented)];
  return after.readable && before.syntax !== "json" && equal(before.value, after.value) ? commented : undefined;
}
