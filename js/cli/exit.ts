/** How a run ends. */

import { explain } from "../project/index.ts";
import { printable } from "./terminal.ts";

/** Of several outcomes, the largest is the run's. */
export const EXIT = { valid: 0, invalid: 1, couldNotRun: 2 } as const;

/** Says on standard error why something could not be done. */
export function complain(error: unknown): number {
  process.stderr.write(`plumbline: ${printable(explain(error))}\n`);
  return EXIT.couldNotRun;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
