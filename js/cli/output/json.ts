/** One JSON document for a whole run. */

import { Node } from "plumbline-iac";
import type { Verdict } from "../reader.ts";
import { printableLines } from "../terminal.ts";
import type { Output } from "./output.ts";

export function jsonOutput(stream: NodeJS.WriteStream): Output {
  const files: (Omit<Verdict, "secrets"> & { error?: string })[] = [];
  return {
    judged: ({ secrets: _, ...verdict }) => files.push(verdict),
    failed: (file, error) => files.push({ file, valid: false, error, problems: [], unchecked: [] }),
    finish() {
      // Any model's `stringify` writes any value. `JSON.stringify` would throw on a bigint in a fix.
      const text = Node.stringify({ valid: files.every(({ valid }) => valid), files }, "json");
      stream.write(`${printableLines(text.trimEnd())}\n`);
    },
  };
}
