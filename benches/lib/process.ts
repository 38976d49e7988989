/** The time and memory that a whole Node process takes. */

import { spawnSync } from "node:child_process";
import { which } from "../../scripts/lib/shell.ts";

export interface Caps {
  seconds: number;
  megabytes: number;
}

const REPORT_PEAK = `data:text/javascript,import { writeSync } from "node:fs";
  process.on("exit", () => writeSync(3, String(process.resourceUsage().maxRSS)));`;

/** Runs Node under the caps. The cap on memory needs util-linux's prlimit; without it, only the heap is capped. */
export function measureProcess(args: string[], { seconds, megabytes }: Caps) {
  const node = [process.execPath, `--max-old-space-size=${megabytes}`, "--import", REPORT_PEAK, ...args];
  const [program = "", ...rest] = which("prlimit") ? ["prlimit", `--data=${megabytes * 1e6}`, ...node] : node;
  const start = performance.now();
  const { status, stdout, stderr, output } = spawnSync(program, rest, {
    stdio: ["ignore", "pipe", "pipe", "pipe"],
    encoding: "utf8",
    timeout: seconds * 1000,
    maxBuffer: 1 << 28,
  });
  const elapsed = (performance.now() - start) / 1000;
  return { status, stdout, stderr, seconds: elapsed, megabytes: (Number(output[3] || Number.NaN) * 1024) / 1e6 };
}
