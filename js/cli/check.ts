/** `plumbline check`. */

import type { CheckCommand } from "./arguments.ts";
import { complain, EXIT, explain } from "./exit.ts";
import { displayName, readBytes } from "./files.ts";
import { githubOutput } from "./output/github.ts";
import { jsonOutput } from "./output/json.ts";
import { prettyOutput } from "./output/pretty.ts";
import { createReader, judge } from "./reader.ts";

const OUTPUTS = { pretty: prettyOutput, json: jsonOutput, github: githubOutput };

export async function check(command: CheckCommand): Promise<number> {
  const reader = await createReader(command, command.files);
  const output = OUTPUTS[command.format](process.stdout, reader);
  let exit: number = EXIT.valid;
  for (const path of command.files) {
    const file = displayName(path);
    try {
      const bytes = await readBytes(path);
      const verdict = judge(reader, file, bytes);
      output.judged(verdict, bytes);
      if (!verdict.valid) exit = Math.max(exit, EXIT.invalid);
    } catch (error) {
      exit = complain(error);
      output.failed?.(file, explain(error));
    }
  }
  output.finish?.();
  return exit;
}
