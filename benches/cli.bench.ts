/** `plumbline check` on a whole cluster's dump. */

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Node } from "../pkg/index.js";
import { printTable } from "./lib/measure.ts";
import { nodeList } from "./lib/nodes.ts";
import { measureProcess } from "./lib/process.ts";

const NODES = 5_000;
const GOAL = 10;

const folder = mkdtempSync(join(tmpdir(), "plumbline-bench-"));
try {
  const list = nodeList(NODES);
  // One fault, so that the cost of finding and showing its line counts too.
  Object.assign(list.items.at(-1)?.spec ?? {}, { podCIDR: "10.244.7.0/33" });
  const texts = { yaml: Node.stringify(list, "yaml"), json: JSON.stringify(list, null, 2) };

  const rows = Object.entries(texts).flatMap(([format, text]) => {
    const file = join(folder, `nodes.${format}`);
    writeFileSync(file, text);
    const size = statSync(file).size / 1e6;
    return [[], ["--model", "Node"]].map((flags) => {
      const run = measureProcess(["pkg/cli.js", "check", file, ...flags], { seconds: 120, megabytes: 4_000 });
      assert.equal(run.status, 1, run.stderr);
      assert.match(run.stdout, /podCIDR"?: "?10\.244\.7\.0\/33/);
      const ratio = run.megabytes / size;
      return {
        Command: ["check", `nodes.${format}`, ...flags].join(" "),
        "File, MB": size,
        Seconds: run.seconds,
        "Peak, MB": run.megabytes,
        "Peak / file": ratio,
        Met: ratio < GOAL,
      };
    });
  });
  printTable(`The command line on ${NODES} Nodes (goal: a peak below ${GOAL} times the file's size)`, rows);
} finally {
  rmSync(folder, { recursive: true });
}
