/** The places where `redact` took a secret out, as it does for the playground's drafts and share links. */

import {
  type FileProblem,
  type FileReport,
  findGaps,
  limits,
  type OpenedFile,
  type Source,
  secretGap,
} from "plumbline-iac/kubernetes";
import { mentions, textOf } from "./disk.ts";

/** A server may well take the word, and would then keep it in place of the real secret. In a comment it does no harm. */
export function gapProblems(source: Source, opened: OpenedFile, { found, passedOver }: FileReport): FileProblem[] {
  const text = !passedOver && mentions(source, secretGap) ? textOf(source) : undefined;
  if (text === undefined) return [];

  const commentColumns = new Map(opened.comments("").map(({ start }) => [start.line, start.column]));
  const gaps = findGaps(text).filter(
    ({ range: { start } }) => start.column <= (commentColumns.get(start.line) ?? Infinity),
  );
  return gaps.slice(0, limits.problems).map((gap) => {
    const { offset } = gap.range.start;
    const owner = found.findIndex(({ origin: { range } }) => range.start.offset <= offset && offset < range.end.offset);
    return owner < 0 ? gap : { ...gap, found: owner, document: found[owner]?.origin.document };
  });
}
