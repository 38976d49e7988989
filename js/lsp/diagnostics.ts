/** Problems and ranges as the protocol has them. Both count columns in UTF-16 units, but the protocol starts at 0. */

import { pathToFileURL } from "node:url";
import type { Position, Range } from "plumbline-iac/kubernetes";
import * as lsp from "vscode-languageserver/node";
import { explain, type ProjectProblem } from "../project/index.ts";

const SOURCE = "plumbline";
const START = lsp.Range.create(0, 0, 0, 0);

const positionOf = ({ line, column }: Position) => lsp.Position.create(line - 1, column - 1);

export function rangeOf(range: Range | undefined): lsp.Range {
  return range ? { start: positionOf(range.start), end: positionOf(range.end) } : START;
}

export function diagnosticOf(problem: ProjectProblem, uri: string): lsp.Diagnostic {
  const { code, severity, message, help, range, related } = problem;
  return {
    source: SOURCE,
    code,
    severity: severity === "error" ? lsp.DiagnosticSeverity.Error : lsp.DiagnosticSeverity.Warning,
    message: help ? `${message}\n${help}` : message,
    range: rangeOf(range),
    relatedInformation: related?.map(({ file, range, message }) => ({
      location: { uri: file ? pathToFileURL(file).href : uri, range: rangeOf(range) },
      message,
    })),
  };
}

/** An empty list would say that the file is sound. */
export function failureOf(error: unknown): lsp.Diagnostic {
  return {
    source: SOURCE,
    code: "editor/not-checked",
    severity: lsp.DiagnosticSeverity.Warning,
    message: `this file was not checked: ${explain(error)}`,
    range: START,
  };
}
