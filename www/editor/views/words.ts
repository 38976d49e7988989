import type { Problem } from "plumbline-iac";

export type Tone = Problem["severity"] | "valid";

export function count(amount: number, noun: string): string {
  return `${amount.toLocaleString("en")} ${noun}${amount === 1 ? "" : "s"}`;
}

/** How bad the worst of the problems is. */
export function severityOf(problems: Pick<Problem, "severity">[]): Problem["severity"] | undefined {
  return problems.some((problem) => problem.severity === "error") ? "error" : problems[0]?.severity;
}

/** "Valid" is said only of what has no error and was checked in full. */
export function verdictOf(problems: Pick<Problem, "severity">[], unchecked: number): { tone: Tone; words: string } {
  const severity = severityOf(problems);
  const lead = severity === "error" ? "" : unchecked > 0 ? "No errors" : "Valid";
  const gap = unchecked > 0 ? `${count(unchecked, "value")} not checked` : "";
  return {
    tone: severity ?? (unchecked > 0 ? "warning" : "valid"),
    words: [lead, tally(problems), gap].filter(Boolean).join(", "),
  };
}

/** "2 errors, 1 warning", or "" for none. */
export function tally(problems: Pick<Problem, "severity">[]): string {
  return ["error", "warning"]
    .map((severity) => ({ severity, amount: problems.filter((problem) => problem.severity === severity).length }))
    .filter(({ amount }) => amount > 0)
    .map(({ severity, amount }) => count(amount, severity))
    .join(", ");
}
