import type { Problem } from "plumbline-iac";

export function count(amount: number, noun: string): string {
  return `${amount.toLocaleString("en")} ${noun}${amount === 1 ? "" : "s"}`;
}

/** How bad the worst of the problems is. */
export function severityOf(problems: Pick<Problem, "severity">[]): Problem["severity"] | undefined {
  return problems.some((problem) => problem.severity === "error") ? "error" : problems[0]?.severity;
}

/** "2 errors, 1 warning", or "" for none. */
export function tally(problems: Pick<Problem, "severity">[]): string {
  return ["error", "warning"]
    .map((severity) => ({ severity, amount: problems.filter((problem) => problem.severity === severity).length }))
    .filter(({ amount }) => amount > 0)
    .map(({ severity, amount }) => count(amount, severity))
    .join(", ");
}
