/** The places where a draft or a link lacks a secret. Each is a word in the text, so it follows every edit. */

import { type Problem, secretGap, sentinels } from "plumbline-iac/kubernetes/slim";

const MOST_PROBLEMS = 1000;

export function gapsIn(text: string, unknownsAreGaps: boolean | undefined): Problem[] {
  const words = new RegExp(unknownsAreGaps ? `${secretGap}|${sentinels.unknown}` : secretGap, "g");
  const problems: Problem[] = [];
  let [line, lineStart] = [1, 0];
  for (const { index: offset, 0: word } of text.matchAll(words)) {
    for (let end = text.indexOf("\n", lineStart); end >= 0 && end < offset; end = text.indexOf("\n", lineStart)) {
      [line, lineStart] = [line + 1, end + 1];
    }
    const at = (offset: number) => ({ offset, line, column: offset - lineStart + 1 });
    problems.push({
      code: "editor/removed-secret",
      severity: "error",
      message: "a value that may be secret was taken out here",
      help: "Saved drafts and share links hold no secrets. Type the value again.",
      pointer: "",
      range: { start: at(offset), end: at(offset + word.length) },
    });
    if (problems.length === MOST_PROBLEMS) break;
  }
  return problems;
}
