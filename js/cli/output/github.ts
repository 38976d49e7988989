/** Workflow commands, which GitHub Actions shows as annotations on the lines of a pull request. */

import type { Problem, Range, Severity } from "plumbline-iac/kubernetes";
import type { Reader } from "../reader.ts";
import { printable, printableLines } from "../terminal.ts";
import { type Output, summary } from "./output.ts";

export function githubOutput(stream: NodeJS.WriteStream, reader: Reader): Output {
  return {
    judged(verdict) {
      const annotations = verdict.problems.map((problem) => annotate(verdict.file, problem));
      // The runner obeys "::" at the start of a line and "##[" anywhere in it.
      const closing = printable(`Checked ${verdict.file}: ${summary(verdict, reader)}`).replaceAll("##[", "## [");
      stream.write(`${annotations.join("")}${closing}\n`);
    },
    failed: (file, reason) => stream.write(command("error", { file }, reason)),
  };
}

function annotate(file: string, { severity, code, message, help, range }: Problem): string {
  return command(severity, { file, ...(range && place(range)), title: code }, help ? `${message}\n${help}` : message);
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
