#!/usr/bin/env node
/** The `plumbline` command. It uses only the public API, so its verdicts are the editor's. */

import { readFile } from "node:fs/promises";
import { init } from "plumbline-iac/kubernetes/slim";
import { version } from "../../package.json";
import { HELP, parseCommand } from "./arguments.ts";
import { check } from "./check.ts";
import { convert } from "./convert.ts";
import { complain, EXIT } from "./exit.ts";
import { createReader } from "./reader.ts";
import { explainCode, printSchema } from "./reference.ts";

async function run(args: string[]): Promise<number> {
  const command = parseCommand(args);
  // In the bundle, `plumbline-iac/kubernetes` stands for this entry too.
  await init(readFile(new URL("kubernetes.wasm", import.meta.url)));
  if (command.name === "check") return check(command);
  if (command.name === "convert") return convert(command);
  if (command.name === "explain") return explainCode(command);
  if (command.name === "schema") return printSchema(command);
  if (command.name === "lsp") {
    // The other commands start sooner without it.
    const { serveOnStdio } = await import("../lsp/index.ts");
    await serveOnStdio(async () => ({ ...(await createReader(command)), config: command.config }));
    return EXIT.valid;
  }
  console.log(command.name === "help" ? HELP : version);
  return EXIT.valid;
}

// A reader such as `head` may leave early. The exit code should still be the verdict.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") process.exit(complain(error));
});
// Without standard error there is nowhere to complain.
process.stderr.on("error", () => {});

process.exitCode = await run(process.argv.slice(2)).catch(complain);
