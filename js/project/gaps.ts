/** The places where `redact` took a secret out, as it does for the playground's drafts and share links. */

import {
  type FileProblem,
  type FileReport,
  type OpenedFile,
  type Range,
  type Source,
  secretGap,
} from "plumbline-iac/kubernetes";
import { mentions, textOf } from "./disk.ts";

const MOST_GAPS = 1000;

/** A server may well take the word, and would then keep it in place of the real secret. In a comment it does no harm. */
export function gapProblems(source: Source, opened: OpenedFile, { found, passedOver }: FileReport): FileProblem[] {
  const text = !passedOver && mentions(source, secretGap) ? textOf(source) : undefined;
  if (text === undefined) return [];

  const commentColumns = new Map(opened.comments("").map(({ start }) => [start.line, start.column]));
  const problems: FileProblem[] = [];
  for (const range of gapsIn(text)) {
    const { line, column, offset } = range.start;
    if (column > (commentColumns.get(line) ?? column)) continue;
    const owner = found.findIndex(({ origin: { range } }) => range.start.offset <= offset && offset < range.end.offset);
    problems.push({
      code: "editor/removed-secret",
      severity: "error",
      message: "a value that may be secret was taken out here",
      help: "Saved drafts and share links hold no secrets. Type the value again.",
      pointer: "",
      range,
      ...(owner >= 0 && { found: owner, document: found[owner]?.origin.document }),
    });
    if (problems.length === MOST_GAPS) break;
  }
  return problems;
}

function* gapsIn(text: string): Generator<Range> {
  let [line, lineStart] = [1, 0];
  const at = (offset: number) => ({ offset, line, column: offset - lineStart + 1 });
  for (const { index, 0: match } of text.matchAll(new RegExp(`${secretGap}|\\r\\n?|\\n`, "g"))) {
    if (match === secretGap) yield { start: at(index), end: at(index + match.length) };
    else [line, lineStart] = [line + 1, index + match.length];
  }
}
