/** How a run ends. */

import { ValidationError } from "plumbline-iac/kubernetes";
import { printable } from "./terminal.ts";

/** Of several outcomes, the largest is the run's. */
export const EXIT = { valid: 0, invalid: 1, couldNotRun: 2 } as const;

/** Says on standard error why something could not be done. */
export function complain(error: unknown): number {
  process.stderr.write(`plumbline: ${printable(explain(error))}\n`);
  return EXIT.couldNotRun;
}

export function explain(error: unknown): string {
  const help = error instanceof ValidationError ? error.problems[0]?.help : undefined;
  return help ? `${messageOf(error)}. ${help}` : messageOf(error);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
