/** One JSON document for a whole run. */

import { stringify } from "plumbline-iac/kubernetes";
import type { Verdict } from "../../project/index.ts";
import type { Reader } from "../reader.ts";
import { printableLines } from "../terminal.ts";
import type { Output } from "./output.ts";

type Entry = Pick<Verdict, "file" | "valid" | "checked" | "passedOver" | "problems" | "unchecked"> &
  Partial<Pick<Verdict, "found" | "skipped">> & { error?: string; checks?: unknown };

export function jsonOutput(stream: NodeJS.WriteStream, { model }: Reader): Output {
  const files: Entry[] = [];
  return {
    // `--model` recognises nothing, so there is nothing to list.
    judged: ({ file, valid, checked, passedOver, problems, unchecked, found, skipped }) =>
      files.push({
        file,
        valid,
        checked,
        passedOver,
        problems: problems.map(({ found: _, ...problem }) => problem),
        unchecked,
        ...(model ? "checks" in model && { checks: model.checks } : { found, skipped }),
      }),
    failed: (file, error) => files.push({ file, valid: false, checked: false, error, problems: [], unchecked: [] }),
    finish(totals) {
      // `JSON.stringify` would throw on a bigint in a fix.
      const text = stringify({ valid: files.every(({ valid }) => valid), files, summary: totals.figures }, "json");
      stream.write(`${printableLines(text.trimEnd())}\n`);
    },
  };
}
