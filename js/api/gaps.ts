/** The places where `redact` took a secret out. Each is a word in the text, so it follows every edit. */

import { SECRET_GAP } from "./generated/constants.ts";
import type { Problem, Range } from "./generated/types.ts";
import { sentinels } from "./sentinels.ts";

/** The word that `redact` leaves where a secret was. */
export const secretGap: string = SECRET_GAP;

/** An error for each gap in a text, in comments too. With `unknowns`, what `removeSecrets` leaves is a gap as well. */
export function findGaps(text: string, options?: { unknowns?: boolean }): (Problem & { range: Range })[] {
  const words = options?.unknowns ? [secretGap, sentinels.unknown] : [secretGap];
  // An editor asks after each key, and most texts have none.
  if (!words.some((word) => text.includes(word))) return [];
  return Array.from(rangesOf(words, text), (range) => ({
    code: "editor/removed-secret",
    severity: "error",
    message: "a value that may be secret was taken out here",
    help: "Saved drafts and share links hold no secrets. Type the value again.",
    pointer: "",
    range,
  }));
}

function* rangesOf(words: string[], text: string): Generator<Range> {
  let [line, lineStart] = [1, 0];
  const at = (offset: number) => ({ offset, line, column: offset - lineStart + 1 });
  for (const { index, 0: match } of text.matchAll(new RegExp(`${words.join("|")}|\\r\\n?|\\n`, "g"))) {
    if (words.includes(match)) yield { start: at(index), end: at(index + match.length) };
    else [line, lineStart] = [line + 1, index + match.length];
  }
}
