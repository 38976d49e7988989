/** Input past each limit, in a process whose time and memory are capped. */

import { printTable } from "./lib/measure.ts";
import { measureProcess } from "./lib/process.ts";

const CAPS = { seconds: 20, megabytes: 1_500 };
const GOAL_MS = 1_000;

/** Each input is an expression, because it must be built in the capped process. */
const INPUTS = [
  ["A text of 129 MiB", "limit/size", "check", "Buffer.alloc(129 << 20, 32)"],
  ["Ten million values in JSON", "limit/size", "check", '"[" + "0,".repeat(1e7) + "0]"'],
  ["A million open brackets", "limit/depth", "check", '"[".repeat(1e6)'],
  ["A million nested YAML lists", "limit/depth", "check", '"- ".repeat(1e6) + "x"'],
  ["A value nested 100,000 deep", "limit/depth", "validate", "range(1e5).reduce((spec) => ({ spec }), {})"],
  ["A value that shares its parts 2^60 times", "limit/size", "validate", "range(60).reduce((x) => [x, x], 0)"],
  [
    "YAML aliases that expand 2^60 times",
    "limit/aliases",
    "check",
    'range(60).reduce((text, n) => text + "k" + (n + 1) + ": &a" + (n + 1) + " [*a" + n + ", *a" + n + "]\\n", "k0: &a0 x\\n")',
  ],
  ["A number of ten million digits", "limit/number", "check", '"metadata:\\n  generation: " + "9".repeat(1e7)'],
  [
    "200,000 unknown fields",
    "limit/problems",
    "check",
    '"kind: Node\\nspec:\\n  taints:\\n" + "  - {key: a, effect: NoSchedule, valeu: b}\\n".repeat(2e5)',
  ],
] as const;

const rows = INPUTS.map(([name, code, method, input]) => {
  const script = `const { Node } = require("./pkg/index.cjs");
    const range = (length) => Array.from({ length }, (_, index) => index);
    const input = ${input};
    const start = performance.now();
    const { problems } = Node.${method}(input);
    console.log(JSON.stringify({ ms: performance.now() - start, codes: problems.map(({ code }) => code) }));`;
  const run = measureProcess(["--input-type=commonjs", "--eval", script], CAPS);
  const { ms, codes }: { ms: number; codes: string[] } =
    run.status === 0 ? JSON.parse(run.stdout) : { ms: Number.NaN, codes: ["the process failed"] };
  const refused = codes.includes(code);
  return {
    Input: name,
    Answer: refused ? code : (codes[0] ?? "valid"),
    ms,
    "Peak, MB": run.megabytes,
    Met: refused && ms <= GOAL_MS,
  };
});
printTable(`Refusals, under caps of ${CAPS.seconds} s and ${CAPS.megabytes} MB (goal: within ${GOAL_MS} ms)`, rows);
