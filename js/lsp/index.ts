/** Starts the language server on standard input and output. */

import { Console } from "node:console";
import { createConnection } from "vscode-languageserver/node";
import type { ProjectOptions } from "../project/index.ts";
import { serve } from "./server.ts";

/** The process ends when the editor says so, or goes away. */
export async function serveOnStdio(load: () => Promise<ProjectOptions>): Promise<void> {
  // Standard output carries the protocol, and an organisation's rule may log.
  globalThis.console = new Console(process.stderr);
  const options = await load();
  serve(createConnection(process.stdin, process.stdout), options);
}
