/** SARIF 2.1.0, which code scanning services read. It holds no line of any file. */

import { isAbsolute, relative, sep } from "node:path";
import { pathToFileURL } from "node:url";
import type { Range, RuleManual } from "plumbline-iac/kubernetes";
import { version } from "../../../package.json";
import { Codes, type ProjectProblem } from "../../project/index.ts";
import type { Reader } from "../reader.ts";
import { printableLines } from "../terminal.ts";
import type { Output } from "./output.ts";

const SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";

export function sarifOutput(stream: NodeJS.WriteStream, { models }: Reader): Output {
  const { manuals } = new Codes(models);
  const results: object[] = [];
  const faults: string[] = [];
  /** The index of each code that has a result. */
  const codes = new Map<string, number>();
  return {
    judged({ file, problems }) {
      for (const problem of problems) {
        if (!codes.has(problem.code)) codes.set(problem.code, codes.size);
        results.push({ ruleId: problem.code, ruleIndex: codes.get(problem.code), ...resultOf(file, problem) });
      }
    },
    complained: (reason) => faults.push(reason),
    finish(totals) {
      const notes = (level: string, texts: string[]) => texts.map((text) => ({ level, message: message(text) }));
      const described = [...codes.keys()].map((id) => ({ id, ...describe(manuals.get(id)) }));
      const run = {
        tool: { driver: { name: "Plumbline", version, rules: described } },
        invocations: [
          {
            executionSuccessful: faults.length === 0,
            toolExecutionNotifications: [...notes("error", faults), ...notes("note", totals.gaps())],
          },
        ],
        columnKind: "utf16CodeUnits",
        results,
      };
      stream.write(`${printableLines(JSON.stringify({ $schema: SCHEMA, version: "2.1.0", runs: [run] }, null, 2))}\n`);
    },
  };
}

function describe(rule: RuleManual | undefined): object | undefined {
  if (!rule) return undefined;
  const { summary, manual, severity } = rule;
  return {
    shortDescription: { text: summary },
    fullDescription: { text: summary },
    help: { text: manual, markdown: manual },
    defaultConfiguration: { level: severity },
  };
}

function resultOf(file: string, problem: ProjectProblem): object {
  const relatedLocations = problem.related?.map((related, index) => ({
    id: index + 1,
    message: message(related.message),
    ...location(related.file ?? file, related.range),
  }));
  return {
    level: problem.severity,
    message: message(problem.help ? `${problem.message}\n${problem.help}` : problem.message),
    locations: [location(file, problem.range)],
    relatedLocations,
  };
}

/** In SARIF's messages `[text](target)` is a link and `{0}` an argument, and these hold the user's text. */
function message(text: string): { text: string } {
  const escaped = text.replace(/\](?=\()/g, "\\]").replace(/\{\d+\}/g, "{$&}");
  return { text: escaped };
}

/** GitHub refuses a result with no line. */
function location(file: string, range: Range | undefined): object {
  const region = range
    ? {
        startLine: range.start.line,
        startColumn: range.start.column,
        endLine: range.end.line,
        endColumn: range.end.column,
      }
    : { startLine: 1 };
  return { physicalLocation: { artifactLocation: { uri: uriOf(file) }, region } };
}

/** Relative to the working folder where it lies inside, since that is how a service finds it in a repository. */
function uriOf(file: string): string {
  const path = relative("", file);
  const steps = path.split(sep);
  return steps[0] === ".." || isAbsolute(path) ? pathToFileURL(file).href : steps.map(encodeURIComponent).join("/");
}
