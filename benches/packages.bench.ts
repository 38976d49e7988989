/** Loading a 50 MB schema, beside `JSON.parse` of the same text; and whether a dropped package gives its memory back. */

import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { loadPackage } from "../pkg/index.js";
import { printTable, race } from "./lib/measure.ts";
import { largeSchema, STYLES, type Style, TOKEN } from "./lib/schemas.ts";

function firstVerdict(text: string) {
  const model = loadPackage(text).model(TOKEN);
  if (model.validate({ parts: [{}] }).valid) throw new Error("The missing name was not found.");
  return model;
}

printTable(
  "loadPackage, model and a first verdict",
  Object.entries(STYLES).map(([schema, style]) => {
    const text = largeSchema(style);
    const { ours, peer } = race({ ours: () => firstVerdict(text), peer: () => JSON.parse(text) }, 7);
    const model = firstVerdict(text);
    const { next } = race({ next: () => model.check("name: a\nparts:\n  - name: b\n") });
    return {
      schema,
      MB: text.length / 1e6,
      tokens: loadPackage(text).tokens.length,
      "ours ms": ours,
      "JSON.parse ms": peer,
      ratio: ours / peer,
      "at most 2": ours <= 2 * peer,
      "next check ms": next,
    };
  }),
);

setFlagsFromString("--expose-gc");
const collect: () => void = runInNewContext("gc");

async function heldMegabytes(): Promise<number> {
  for (let round = 0; round < 3; round++) {
    collect();
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  const { heapUsed, external } = process.memoryUsage();
  return (heapUsed + external) / 1e6;
}

const style = STYLES["indented, with examples"] as Style;
const holders: Record<string, () => unknown> = {
  "the parsed JSON": () => JSON.parse(largeSchema(style)),
  "a package": () => loadPackage(largeSchema(style)),
  "one model, its package dropped": () => firstVerdict(largeSchema(style)),
  "nothing, after ten packages": () => Array.from({ length: 10 }, () => firstVerdict(largeSchema(style)).name),
};
const rows = [];
const held: unknown[] = [];
for (const [holding, make] of Object.entries(holders)) {
  const before = await heldMegabytes();
  held.push(make());
  rows.push({ holding, "more MB": Number(((await heldMegabytes()) - before).toFixed(1)) });
  held.pop();
}
printTable("Memory after garbage collection", rows);
