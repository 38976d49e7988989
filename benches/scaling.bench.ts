/** Whether cost grows in line with size. */

import assert from "node:assert/strict";
import { extract, Node } from "../pkg/index.js";
import { faultyDocuments, patchesOnOneMap, usersOfLoadedModel } from "./lib/commands.ts";
import { printTable, race } from "./lib/measure.ts";
import { labels, nodeList, times } from "./lib/nodes.ts";
import { misspeltNames, misspeltTokens } from "./lib/programs.ts";
import { sensitiveState, sourceWithVariables } from "./lib/terraform.ts";

const GOAL = 12;

const named = (metadata: object, spec: object = {}) => ({ metadata: { name: "worker-07", ...metadata }, spec });
const taints = (count: number) => times(count, (index) => ({ key: `team-${index}`, effect: "NoSchedule" }));
const badLabels = (count: number) => Object.fromEntries(times(count, (index) => [`team-${index}`, "not a value"]));

const COMMANDS = {
  "faulty documents, pretty output": faultyDocuments,
  "faulty items, --model from a package": usersOfLoadedModel,
  "patches that replace": patchesOnOneMap((path) => ({ op: "replace", path, value: "new" })),
  "patches that add": patchesOnOneMap((path) => ({ op: "add", path: `${path}-too`, value: "new" })),
  "patches that remove": patchesOnOneMap((path) => ({ op: "remove", path })),
  "patches that rename": patchesOnOneMap((path) => ({ op: "move", from: path, path: `${path}-new` })),
  "patches that move to another map": patchesOnOneMap((path) => ({ op: "move", from: path, path: `/other${path}` })),
};

const commandRows = Object.entries(COMMANDS).map(([of, make]) => {
  const { small, large } = race({ small: make(2_000), large: make(20_000) }, 11);
  const growth = large / small;
  return { Input: `2000 ${of}`, ms: small, "Ten times that, ms": large, Growth: growth, Met: growth <= GOAL };
});
printTable(`edit and the command line on ten times the input (goal: at most ${GOAL} times as long)`, commandRows);

const SERIES = [
  { of: "labels", count: 1_000, faults: 0, make: (count: number) => named({ labels: labels(count) }) },
  { of: "taints", count: 1_000, faults: 0, make: (count: number) => named({}, { taints: taints(count) }) },
  { of: "problems", count: 90, faults: 1, make: (count: number) => named({ labels: badLabels(count) }) },
  { of: "Nodes", count: 30, faults: 0, make: nodeList },
  { of: "Nodes", count: 300, faults: 0, make: nodeList },
];

const rows = SERIES.flatMap(({ of, count, faults, make }) =>
  (["yaml", "json"] as const).map((format) => {
    const checkOf = (size: number) => {
      const text = Node.stringify(make(size), format);
      assert.equal(Node.check(text).problems.length, faults * size);
      return () => Node.check(text);
    };
    const { small, large } = race({ small: checkOf(count), large: checkOf(10 * count) });
    const growth = large / small;
    return {
      Input: `${count} ${of}`,
      Format: format,
      ms: small,
      "Ten times that, ms": large,
      Growth: growth,
      Met: growth <= GOAL,
    };
  }),
);
printTable(`check on ten times the input (goal: at most ${GOAL} times as long)`, rows);

const TERRAFORM = [
  { of: "sensitive_attributes", count: 1_000, make: sensitiveState },
  { of: "resources with a variable", count: 100, make: sourceWithVariables },
];

const terraformRows = TERRAFORM.map(({ of, count, make }) => {
  const extractOf = (size: number) => {
    const text = make(size);
    assert.equal(extract(text).found[0]?.valid, true);
    return () => extract(text);
  };
  const { small, large } = race({ small: extractOf(count), large: extractOf(10 * count) });
  const growth = large / small;
  return { Input: `${count} ${of}`, ms: small, "Ten times that, ms": large, Growth: growth, Met: growth <= GOAL };
});
printTable(`extract on ten times the Terraform (goal: at most ${GOAL} times as long)`, terraformRows);

const programRows = Object.entries({ "misspelt tokens": misspeltTokens, "misspelt names": misspeltNames }).map(
  ([of, make]) => {
    const { small, large } = race({ small: make(100), large: make(1_000) }, 11);
    const growth = large / small;
    return { Input: `100 ${of}`, ms: small, "Ten times that, ms": large, Growth: growth, Met: growth <= GOAL };
  },
);
printTable(`a Pulumi program of ten times the size (goal: at most ${GOAL} times as long)`, programRows);
