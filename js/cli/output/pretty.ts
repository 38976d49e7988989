/** Problems for a person: each with its source line and a marker. */

import type { FileProblem, Range } from "plumbline-iac/kubernetes";
import type { Reader, Verdict } from "../reader.ts";
import { SourceText } from "../source.ts";
import { type Paint, paintFor, printable } from "../terminal.ts";
import { type Output, summary } from "./output.ts";

export function prettyOutput(stream: NodeJS.WriteStream, reader: Reader): Output {
  const paint = paintFor(stream);
  return {
    judged(verdict, bytes) {
      const status = paint(
        verdict.valid ? (verdict.checked ? "valid" : "warning") : "error",
        printable(summary(verdict, reader)),
      );
      stream.write(prettyProblems(verdict, bytes, paint));
      stream.write(shallowLines(verdict));
      stream.write(skippedLines(verdict));
      stream.write(`${printable(verdict.file)}: ${status}\n`);
    },
  };
}

function shallowLines({ file, found }: Verdict): string {
  const shallow = found.filter(({ checks }) => checks === "shape");
  const notes = shallow.map(({ origin, model }) => ({
    origin,
    reason: `Plumbline has no rules for the kind ${model}`,
  }));
  return noteLines(file, "checked by shape only", notes);
}

function skippedLines({ file, skipped, unchecked }: Verdict): string {
  const rules = unchecked.flatMap(({ pointer, document, reason }) => {
    const name = [document === undefined ? "" : `document ${document + 1}`, pointer].filter(Boolean).join(", ");
    return reason ? [{ origin: { name }, reason }] : [];
  });
  return noteLines(file, "not checked", [...skipped, ...rules]);
}

const NOTES_SHOWN = 10;

interface Note {
  origin: Partial<Pick<Verdict["skipped"][number]["origin"], "name" | "range">>;
  reason: string;
}

function noteLines(file: string, label: string, notes: Note[]): string {
  const lines = notes.slice(0, NOTES_SHOWN).map(({ origin, reason }) => {
    const words = [label, origin.name, reason].filter(Boolean).join(": ");
    return `${place(file, origin.range)}: ${printable(words)}\n`;
  });
  const more = notes.length - lines.length;
  return lines.join("") + (more > 0 ? `${printable(file)}: ${label}: ${more} more, which --format json lists\n` : "");
}

type Subject = Pick<Verdict, "file" | "problems" | "secrets"> & Partial<Pick<Verdict, "found">>;

export function prettyProblems(subject: Subject, bytes: Uint8Array, paint: Paint): string {
  const { problems } = subject;
  const source = problems.some(({ range }) => range) ? new SourceText(bytes, subject.secrets) : undefined;
  return problems.map((problem) => `${describe(subject, source, problem, paint).join("\n")}\n\n`).join("");
}

function describe(
  { file, found = [] }: Subject,
  source: SourceText | undefined,
  problem: FileProblem,
  paint: Paint,
): string[] {
  const { severity, range, related = [] } = problem;
  const gutter = String(Math.max(...[problem, ...related].map((one) => one.range?.start.line ?? 0))).length + 1;
  const margin = (line: number | "") => paint("dim", `${String(line).padStart(gutter)} |`);
  const note = (label: string, text: string | undefined) =>
    text ? [`${" ".repeat(gutter)} ${paint("dim", "=")} ${paint("bold", `${label}:`)} ${printable(text)}`] : [];

  const snippet = (at: Range | undefined, mark: (length: number) => string) => {
    const excerpt = at && !problem.secret ? source?.excerpt(at) : undefined;
    if (!at || !excerpt) return undefined;
    return [
      `${margin(at.start.line)} ${excerpt.text}`,
      `${margin("")} ${" ".repeat(excerpt.indent)}${mark(excerpt.length)}`,
    ];
  };

  // A pointer leads into one value, so among several it needs that value's name.
  const owner = found.length > 1 && problem.found !== undefined ? found[problem.found] : undefined;

  const heading = `${paint(severity, severity)}: ${paint("bold", printable(problem.message))}`;
  return [
    `${place(file, range)}: ${heading} ${paint("dim", `[${problem.code}]`)}`,
    ...(snippet(range, (length) => paint(severity, "^".repeat(length))) ?? []),
    ...related.flatMap(
      ({ range: at, message, pointer }) =>
        snippet(at, (length) => paint("dim", `${"-".repeat(length)} ${printable(message)}`)) ??
        note("see", pointer ? `${pointer}: ${message}` : message),
    ),
    ...note("in", owner?.origin.name),
    ...note("at", problem.pointer),
    ...note("help", problem.help),
    ...note("fix", problem.fix?.title),
  ];
}

/** The form that editors and terminals turn into a link. */
function place(file: string, range: Range | undefined): string {
  return printable(range ? `${file}:${range.start.line}:${range.start.column}` : file);
}
