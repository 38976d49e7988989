/** Chooses how a run is reported. */

import { isFixable } from "../../project/index.ts";
import type { CheckCommand } from "../arguments.ts";
import type { Reader } from "../reader.ts";
import { githubOutput } from "./github.ts";
import { jsonOutput } from "./json.ts";
import { junitOutput } from "./junit.ts";
import type { Output } from "./output.ts";
import { prettyOutput } from "./pretty.ts";
import { sarifOutput } from "./sarif.ts";

const OUTPUTS = {
  pretty: prettyOutput,
  json: jsonOutput,
  github: githubOutput,
  sarif: sarifOutput,
  junit: junitOutput,
};

export function createOutput({ format, fixing }: CheckCommand, reader: Reader): Output {
  if (fixing !== "diff") return OUTPUTS[format](process.stdout, reader);
  // Standard output holds only the diff, and that shows the fixable problems.
  const report = prettyOutput(process.stderr, reader);
  return {
    ...report,
    judged(verdict, source) {
      report.judged({ ...verdict, problems: verdict.problems.filter((problem) => !isFixable(problem)) }, source, false);
    },
  };
}
