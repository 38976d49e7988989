/** The comments `# plumbline-ignore CODE` and `# plumbline-ignore-file`. */

import type { FileProblem, FileReport, OpenedFile, Range } from "plumbline-iac/kubernetes";
import type { Codes } from "./codes.ts";

export const IGNORE = "plumbline-ignore";

/** What follows the codes after two hyphens, a colon or another `#` is the user's reason. */
const COMMENT = /^(?:#|\/\/)\s*plumbline-ignore(\S*?):?(?:\s+(.*?))??(?:\s+(?:--|#|—).*|:\s.*)?$/;

interface Ignore {
  comment: Range;
  /** The line that it holds for, or none for the whole file. */
  line: number | undefined;
  /** None stands for every code. */
  code: string | undefined;
  /** Why it can hide nothing. */
  fault?: string;
  isUsed?: boolean;
}

export class Ignores {
  readonly #all: Ignore[];
  readonly #byLine = new Map<number | undefined, Ignore[]>();

  constructor(file: OpenedFile, text: string, known: Codes) {
    const lines = text.split(/\r\n?|\n/);
    this.#all = file.comments(IGNORE).flatMap((comment) => read(comment, lines, known));
    for (const ignore of this.#all.filter(({ fault }) => !fault)) {
      this.#byLine.set(ignore.line, [...(this.#byLine.get(ignore.line) ?? []), ignore]);
    }
  }

  /** Notes that the comments which hide it are of use. */
  hides({ code, range }: FileProblem): boolean {
    const near = [...(this.#byLine.get(undefined) ?? []), ...((range && this.#byLine.get(range.start.line)) ?? [])];
    const hiding = near.filter((ignore) => (ignore.code ?? code) === code);
    for (const ignore of hiding) ignore.isUsed = true;
    return hiding.length > 0;
  }

  /** Call this after `hides`. A comment may be needed where a rule did not run, so `wasRun` says which did. */
  unused({ skipped, readable }: FileReport, wasRun: (code: string | undefined) => boolean): FileProblem[] {
    const wasJudged = (line: number | undefined) =>
      readable &&
      !skipped.some(
        ({ origin: { range } }) => line === undefined || (range.start.line <= line && line <= range.end.line),
      );
    const useless = this.#all.filter(
      ({ isUsed, fault, line, code }) => fault || (!isUsed && wasRun(code) && wasJudged(line)),
    );
    return useless.map(({ comment, line, code, fault }) => ({
      code: "ignore/unused",
      severity: "warning",
      message: `this comment hides nothing: ${fault ?? `${line ? `line ${line}` : "the file"} has no ${code ?? "problem"}`}`,
      help: fault ? `Write # ${IGNORE} CODE, or # ${IGNORE}-file.` : "Remove it, or correct its code.",
      pointer: "",
      range: comment,
    }));
  }
}

function read(comment: Range, lines: string[], known: Codes): Ignore[] {
  const own = lines[comment.start.line - 1] ?? "";
  const [, ending, list = ""] = COMMENT.exec(own.slice(comment.start.column - 1).trimEnd()) ?? [];
  const codes = list.split(/[\s,]+/).filter(Boolean);
  const faulty = (fault: string) => [{ comment, line: undefined, code: undefined, fault }];
  if (ending !== "" && ending !== "-file") return faulty(`it is neither ${IGNORE} nor ${IGNORE}-file`);

  const isAlone = own.slice(0, comment.start.column - 1).trim() === "";
  const line = ending ? undefined : isAlone ? nextLineOfData(comment.start.line, lines) : comment.start.line;
  if (codes.length === 0) return ending ? [{ comment, line, code: undefined }] : faulty("it names no code");
  // Words after the last code are a reason too.
  const end = codes.findIndex((word, index) => index > 0 && !word.includes("/") && !known.has(word));
  return codes.slice(0, end < 0 ? undefined : end).map((code) => ({ comment, line, code, fault: known.faultOf(code) }));
}

/** Lines count from 1, so `line` is the index of the one after it. */
function nextLineOfData(line: number, lines: string[]): number {
  let index = line;
  while (index < lines.length - 1 && /^\s*(#|\/\/|$|---\s*$)/.test(lines[index] ?? "")) index++;
  return index + 1;
}
