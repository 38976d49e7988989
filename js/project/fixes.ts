/** Applies many fixes to one text. */

import { edit, type FileProblem, type FileReport, type OpenedFile } from "plumbline-iac/kubernetes";
import { addTo } from "./near.ts";

export const isFixable = ({ fix }: FileProblem) => fix?.safe === true;

interface Change {
  from: number;
  to: number;
  text: string;
}

/** The changes that mend `count` problems. They are made together or not at all. */
interface Mend {
  changes: Change[];
  count: number;
}

/** One round. A fix that touches another's text is left for the next, which sees the problems anew. */
export function applyFixes(
  text: string,
  file: OpenedFile,
  report: FileReport,
  problems: FileProblem[],
): { text: string; count: number } {
  const mends: Mend[] = [];
  const byDocument = new Map<number, FileProblem[]>();
  for (const problem of problems) {
    if (problem.fix?.edits) mends.push({ changes: changesOf(file.fix(problem)), count: 1 });
    else addTo(byDocument, problem.document ?? 0, problem);
  }
  const pieces = report.readable && report.syntax === "yaml" ? piecesOf(text) : [];
  for (const [document, own] of byDocument) {
    // An edit reads its whole text twice, so each gets only its own document.
    const offset = own[0]?.range?.start.offset ?? -1;
    const piece = report.documents > 1 && pieces.find(({ from, to }) => from <= offset && offset < to);
    mends.push(
      ...(piece ? patched(text.slice(piece.from, piece.to), 0, own, piece.from) : patched(text, document, own)),
    );
  }
  return splice(text, mends);
}

/** The parts of a YAML stream. Its markers can stand inside no value. */
function piecesOf(text: string): { from: number; to: number }[] {
  const starts = [0, ...[...text.matchAll(/(?<=[\r\n])---(?=\s)|(?<=[\r\n]\.\.\.\r?\n)/g)].map(({ index }) => index)];
  return starts.map((from, index) => ({ from, to: starts[index + 1] ?? text.length }));
}

function patched(text: string, document: number, problems: FileProblem[], shift = 0): Mend[] {
  const mend = (together: FileProblem[]): Mend => {
    const patches = together.flatMap(({ fix }) => fix?.patches ?? []);
    return { changes: changesOf(edit(text, patches, { document }), shift), count: together.length };
  };
  // A new value moves no other, so those fixes can share one edit.
  const movesNothing = ({ fix }: FileProblem) => fix?.patches.every(({ op }) => op === "replace");
  const shared = mend(problems.filter(movesNothing));
  const others = shared.changes.length > 0 ? problems.filter((problem) => !movesNothing(problem)) : problems;
  return [shared, ...others.map((problem) => mend([problem]))];
}

function changesOf(edited: ReturnType<OpenedFile["fix"]>, shift = 0): Change[] {
  const edits = edited?.edits ?? [];
  return edits.map(({ range, text }) => ({ from: range.start.offset + shift, to: range.end.offset + shift, text }));
}

function splice(text: string, mends: Mend[]): { text: string; count: number } {
  const startOf = ({ changes }: Mend) => changes[0]?.from ?? 0;
  const inOrder = mends.filter(({ changes }) => changes.length > 0).sort((a, b) => startOf(a) - startOf(b));
  let [fixed, done, count] = ["", 0, 0];
  for (const mend of inOrder) {
    if (count > 0 && startOf(mend) <= done) continue;
    for (const change of mend.changes) {
      fixed += text.slice(done, change.from) + change.text;
      done = change.to;
    }
    count += mend.count;
  }
  return { text: fixed + text.slice(done), count };
}
