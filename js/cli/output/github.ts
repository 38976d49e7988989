/** Workflow commands, which GitHub Actions shows as annotations on the lines of a pull request. */

import type { Range, Severity } from "plumbline-iac/kubernetes";
import type { ProjectProblem } from "../../project/index.ts";
import type { Reader } from "../reader.ts";
import { printable, printableLines } from "../terminal.ts";
import { type Output, summary } from "./output.ts";

export function githubOutput(stream: NodeJS.WriteStream, reader: Reader): Output {
  return {
    judged(verdict, _, isNamed) {
      const annotations = verdict.problems.map((problem) => annotate(verdict.file, problem));
      const closing = isNamed ? plainLine(`Checked ${verdict.file}: ${summary(verdict, reader)}`) : "";
      if (closing || annotations.length > 0) stream.write(annotations.join("") + closing);
    },
    failed: (file, reason) => stream.write(command("error", { file }, reason)),
    finish(totals, wantsSummary) {
      if (wantsSummary) stream.write([...totals.gaps(), ...totals.closing()].map(plainLine).join(""));
    },
  };
}

/** The runner obeys "::" at the start of a line and "##[" anywhere in it. */
function plainLine(text: string): string {
  return `${printable(text).replaceAll("##[", "## [")}\n`;
}

function annotate(file: string, { severity, code, message, help, range, related = [] }: ProjectProblem): string {
  const elsewhere = related.flatMap((other) =>
    other.file ? `See ${other.file}:${other.range?.start.line ?? 1}.` : [],
  );
  const text = [message, help, ...elsewhere].filter(Boolean).join("\n");
  return command(severity, { file, ...(range && place(range)), title: code }, text);
}

/** GitHub takes columns only within one line. */
function place({ start, end }: Range): Record<string, number> {
  if (end.line > start.line) return { line: start.line, endLine: end.line };
  return { line: start.line, col: start.column, endColumn: end.column };
}

function command(name: Severity, properties: Record<string, string | number>, message: string): string {
  const encode = (text: string, special: RegExp) => printableLines(text).replace(special, encodeURIComponent);
  const list = Object.entries(properties).map(([key, value]) => `${key}=${encode(String(value), /[%\n:,]/g)}`);
  return `::${name} ${list.join(",")}::${encode(message, /[%\n]/g)}\n`;
}
