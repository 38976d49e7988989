/** JUnit XML, which CI services show as tests: one for each file. A file with an error fails. */

import type { ProjectProblem } from "../../project/index.ts";
import type { Reader } from "../reader.ts";
import { printable } from "../terminal.ts";
import { type Output, summary } from "./output.ts";
import { place } from "./pretty.ts";

export function junitOutput(stream: NodeJS.WriteStream, reader: Reader): Output {
  const cases: string[] = [];
  const counts = { failures: 0, errors: 0, skipped: 0 };
  const addCase = (file: string, ...content: string[]) =>
    cases.push(
      `    <testcase classname="plumbline" name="${xml(file)}" file="${xml(file)}">${content.join("")}</testcase>\n`,
    );
  return {
    judged(verdict) {
      const { file, valid, checked, passedOver, problems, skipped } = verdict;
      if (passedOver) return;
      const lines = (severity: string) =>
        problems.filter((problem) => problem.severity === severity).flatMap((problem) => describe(file, problem));
      const notes = [
        ...lines("warning"),
        ...skipped.map(({ origin, reason }) => `${place(file, origin.range)}: not checked: ${reason}`),
      ];
      const closing = xml(summary(verdict, reader));
      if (!valid) counts.failures++;
      else if (!checked) counts.skipped++;
      addCase(
        file,
        valid ? "" : `<failure message="${closing}" type="error">${lines("error").map(xml).join("\n")}</failure>`,
        valid && !checked ? `<skipped message="${closing}"/>` : "",
        notes.length > 0 ? `<system-out>${notes.map(xml).join("\n")}</system-out>` : "",
      );
    },
    failed(file, reason) {
      counts.errors++;
      addCase(file, `<error message="${xml(reason)}"/>`);
    },
    finish() {
      const figures = `name="plumbline" tests="${cases.length}" failures="${counts.failures}" errors="${counts.errors}"`;
      const suite = `  <testsuite ${figures} skipped="${counts.skipped}">\n${cases.join("")}  </testsuite>\n`;
      stream.write(`<?xml version="1.0" encoding="UTF-8"?>\n<testsuites ${figures}>\n${suite}</testsuites>\n`);
    },
  };
}

function describe(file: string, { range, severity, message, code, help, related = [] }: ProjectProblem): string[] {
  return [
    `${place(file, range)}: ${severity}: ${message} [${code}]`,
    ...related.map((other) => `  see ${place(other.file ?? file, other.range)}: ${other.message}`),
    ...(help ? [`  help: ${help}`] : []),
  ];
}

/** XML cannot hold control characters, lone surrogates or the two non-characters, even as references. */
function xml(text: string): string {
  return printable(text)
    .replace(/[\p{Cs}\ufffe\uffff]/gu, "\ufffd")
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
