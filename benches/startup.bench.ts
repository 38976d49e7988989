/** From import to the first verdict, each time in a new process. */

import { fileURLToPath } from "node:url";
import { load } from "js-yaml";
import { capture } from "../scripts/lib/shell.ts";
import { manifests } from "./lib/manifests.ts";
import { median, printTable } from "./lib/measure.ts";
import { realisticNode, times } from "./lib/nodes.ts";

const ROUNDS = 15;
const GOAL_MS = 150;

interface Contest {
  model: string;
  value: unknown;
  entry: string;
  peer: string;
}

const CONTESTS: Contest[] = [
  { model: "Node", value: realisticNode(), entry: "plumbline-iac", peer: "kubernetes-models/v1/Node" },
  {
    model: "Deployment",
    value: load(manifests(1)),
    entry: "plumbline-iac/kubernetes",
    peer: "kubernetes-models/apps/v1/Deployment",
  },
];
const SYSTEMS = ["module", "commonjs"] as const;

function firstVerdict(system: "module" | "commonjs", { model, value }: Contest, path: string, verdict: string): number {
  const script = `const value = ${JSON.stringify(value)};
    const start = performance.now();
    const { ${model}: Model } = ${system === "module" ? "await import" : "require"}("${path}");
    ${verdict};
    const elapsed = performance.now() - start;
    console.log(elapsed);`;
  // The package can import itself by its name only from its own folder.
  const cwd = fileURLToPath(new URL(path.startsWith("plumbline-iac") ? ".." : ".", import.meta.url));
  return Number(capture(process.execPath, [`--input-type=${system}`, "--eval", script], { cwd }));
}

const rows = CONTESTS.flatMap((contest) =>
  SYSTEMS.map((system) => {
    const { entry } = contest;
    const rounds = times(ROUNDS, () => ({
      ours: firstVerdict(system, contest, entry, 'if (!Model.validate(value).valid) throw new Error("invalid")'),
      peer: firstVerdict(system, contest, contest.peer, "new Model(value).validate()"),
    }));
    const ours = median(rounds.map((round) => round.ours));
    const peer = median(rounds.map((round) => round.peer));
    return {
      Model: contest.model,
      System: system,
      "Ours, ms": ours,
      "kubernetes-models, ms": peer,
      "Peer / ours": peer / ours,
      Met: ours <= GOAL_MS,
    };
  }),
);
printTable(`Import to first verdict (goal: under ${GOAL_MS} ms)`, rows);
