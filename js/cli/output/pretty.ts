/** Problems for a person: each with its source line and a marker. */

import type { Range, Source } from "plumbline-iac/kubernetes";
import type { ProjectProblem, Verdict } from "../../project/index.ts";
import type { Reader } from "../reader.ts";
import { SourceText } from "../source.ts";
import { type Paint, paintFor, printable } from "../terminal.ts";
import { type Output, summary } from "./output.ts";

export function prettyOutput(stream: NodeJS.WriteStream, reader: Reader): Output {
  const paint = paintFor(stream);
  return {
    judged(verdict, source, isNamed) {
      if (verdict.problems.length > 0) stream.write(prettyProblems(verdict, source, paint));
      if (!isNamed) return;
      const mood = verdict.valid ? (verdict.checked ? "valid" : "warning") : "error";
      const closing = `${printable(verdict.file)}: ${paint(mood, printable(summary(verdict, reader)))}\n`;
      stream.write(shallowLines(verdict) + skippedLines(verdict) + closing);
    },
    finish(totals, wantsSummary) {
      if (!wantsSummary) return;
      const lines = [...totals.gaps().map(printable), ...totals.closing().map((line) => paint(totals.mood, line))];
      stream.write(`${lines.join("\n")}\n`);
    },
  };
}

function shallowLines({ file, found, isPatch }: Verdict): string {
  const shallow = found.filter(({ checks }) => checks === "shape");
  const notes = shallow.map(({ origin, model }) => ({
    origin,
    reason: isPatch ? "it is a patch of a kustomization" : `Plumbline has no rules for the kind ${model}`,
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

export function prettyProblems(subject: Subject, text: Source, paint: Paint): string {
  const { problems } = subject;
  const source = problems.some(({ range }) => range) ? new SourceText(text, subject.secrets) : undefined;
  return problems.map((problem) => `${describe(subject, source, problem, paint).join("\n")}\n\n`).join("");
}

function describe(
  { file, found = [] }: Subject,
  source: SourceText | undefined,
  problem: ProjectProblem,
  paint: Paint,
): string[] {
  const { severity, range, related = [] } = problem;
  const gutter =
    String(Math.max(...[problem, ...related.filter((one) => !one.file)].map((one) => one.range?.start.line ?? 0)))
      .length + 1;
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
    ...related.flatMap(({ file: other, range: at, message, pointer }) =>
      other
        ? note("see", `${place(other, at)}: ${message}`)
        : (snippet(at, (length) => paint("dim", `${"-".repeat(length)} ${printable(message)}`)) ??
          note("see", pointer ? `${pointer}: ${message}` : message)),
    ),
    ...note("in", owner?.origin.name),
    ...note("at", problem.pointer),
    ...note("help", problem.help),
    ...note("fix", problem.fix?.title),
  ];
}

/** The form that editors and terminals turn into a link. */
export function place(file: string, range: Range | undefined): string {
  return printable(range ? `${file}:${range.start.line}:${range.start.column}` : file);
}
