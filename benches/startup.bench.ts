/** From import to the first verdict, each time in a new process. */

import { fileURLToPath } from "node:url";
import { capture } from "../scripts/lib/shell.ts";
import { median, printTable } from "./lib/measure.ts";
import { realisticNode, times } from "./lib/nodes.ts";

const ROUNDS = 15;
const OURS = 'if (!Node.validate(value).valid) throw new Error("invalid")';
const PEER = "new Node(value).validate()";

function firstVerdict(system: "module" | "commonjs", path: string, verdict: string): number {
  const script = `const value = ${JSON.stringify(realisticNode())};
    const start = performance.now();
    const { Node } = ${system === "module" ? "await import" : "require"}("${path}");
    ${verdict};
    const elapsed = performance.now() - start;
    console.log(elapsed);`;
  const cwd = fileURLToPath(new URL(".", import.meta.url));
  return Number(capture(process.execPath, [`--input-type=${system}`, "--eval", script], { cwd }));
}

const entries = [
  ["module", "../pkg/index.js"],
  ["commonjs", "../pkg/index.cjs"],
] as const;

const rows = entries.map(([system, path]) => {
  const rounds = times(ROUNDS, () => ({
    ours: firstVerdict(system, path, OURS),
    peer: firstVerdict(system, "kubernetes-models/v1/Node", PEER),
  }));
  const ours = median(rounds.map((round) => round.ours));
  const peer = median(rounds.map((round) => round.peer));
  return {
    System: system,
    "Ours, ms": ours,
    "kubernetes-models, ms": peer,
    "Peer / ours": peer / ours,
    Met: ours <= peer,
  };
});
printTable("Import to first verdict (goal: no slower than the peer)", rows);
