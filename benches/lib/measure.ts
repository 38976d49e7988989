/** Timing for the benchmarks. Contenders take turns, so that a busy moment on the machine hits all of them. */

/** V8 optimises the peers late. After a short warm-up they are timed half cold, which flatters us. */
const WARM_UP_MS = 2000;
/** Short calls are timed in batches of at least this length. */
const BATCH_MS = 5;

export function median(samples: number[]): number {
  return samples.toSorted((a, b) => a - b)[samples.length >> 1] ?? Number.NaN;
}

/** The median milliseconds of one call of each contender. */
export function race<Name extends string>(contenders: Record<Name, () => unknown>, rounds = 31): Record<Name, number> {
  const lanes = Object.entries<() => unknown>(contenders).map(([name, work]) => ({
    name,
    work,
    estimate: warmUp(work),
    samples: [] as number[],
  }));
  // Batches of equal length are interrupted equally often.
  const batchMs = Math.max(BATCH_MS, ...lanes.map(({ estimate }) => estimate));
  for (let round = 0; round < rounds; round++) {
    for (const { work, estimate, samples } of lanes) samples.push(time(work, Math.round(batchMs / estimate)));
  }
  return Object.fromEntries(lanes.map(({ name, samples }) => [name, median(samples)])) as Record<Name, number>;
}

/** The mean milliseconds of one call. */
export function time(work: () => unknown, calls = 1): number {
  const start = performance.now();
  for (let call = 0; call < calls; call++) work();
  return (performance.now() - start) / calls;
}

function warmUp(work: () => unknown): number {
  const end = performance.now() + WARM_UP_MS;
  const samples = [time(work)];
  while (performance.now() < end) samples.push(time(work));
  return Math.max(median(samples), 0.001);
}

/** Prints rows as a Markdown table. Numbers keep three digits, and a boolean says whether a goal is met. */
export function printTable(title: string, rows: Record<string, string | number | boolean>[]): void {
  const header = Object.keys(rows[0] ?? {});
  const body = rows.map((row) => header.map((column) => cell(row[column] ?? "")));
  const widths = header.map((_, column) => Math.max(...[header, ...body].map((cells) => cells[column]?.length ?? 0)));
  const line = (cells: string[]) => `| ${cells.map((text, column) => text.padEnd(widths[column] ?? 0)).join(" | ")} |`;
  console.log(`\n${title}\n\n${[header, widths.map((width) => "-".repeat(width)), ...body].map(line).join("\n")}`);
}

function cell(value: string | number | boolean): string {
  if (typeof value === "boolean") return value ? "yes" : "NO";
  return typeof value === "number" ? value.toLocaleString("en", { maximumSignificantDigits: 3 }) : value;
}
