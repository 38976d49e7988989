/** What the output formats share. */

import type { Verdict } from "../reader.ts";

export interface Output {
  judged(verdict: Verdict, bytes: Uint8Array): void;
  /** A file could not be judged. Standard error has already said so. */
  failed?(file: string, reason: string): void;
  finish?(): void;
}

/** What a file holds and what is wrong with it, such as "1 error, 2 warnings (Node × 3)". */
export function summary({ valid, checked, problems, unchecked, found, skipped }: Verdict): string {
  const models = new Map<string, number>();
  for (const { model } of found) models.set(model, (models.get(model) ?? 0) + 1);
  const errors = problems.filter(({ severity }) => severity === "error").length;
  const parts = [
    valid ? (checked ? "valid" : "not checked") : counted(errors, "error"),
    counted(problems.length - errors, "warning"),
    checked ? counted(unchecked.length + skipped.length, "value", " not checked") : "",
  ];
  const holds = [...models].map(([model, count]) => (count > 1 ? `${model} × ${count}` : model)).join(", ");
  return parts.filter(Boolean).join(", ") + (holds && ` (${holds})`);
}

function counted(count: number, noun: string, rest = ""): string {
  return count === 0 ? "" : `${count} ${noun}${count > 1 ? "s" : ""}${rest}`;
}
