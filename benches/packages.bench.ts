/** Loading a 50 MB schema, beside `JSON.parse` of the same text; and whether a dropped package gives its memory back. */

import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { loadPackage } from "../pkg/index.js";
import { printTable, race } from "./lib/measure.ts";

const SIZE = 50e6;
/** How many object types one resource reaches. */
const REACH = 40;
const TOKEN = "large:service0:Thing0";
const SENTENCE = "Says how the thing is set up, and what happens when it is left out. ";
const EXAMPLE = `\n\n## Example Usage\n\n\`\`\`typescript\n${'const thing = new large.Thing("name", { size: "small" });\n'.repeat(400)}\`\`\`\n`;

interface Style {
  description: string;
  example: string;
  indent: number;
}

const STYLES: Record<string, Style> = {
  "indented, with examples": { description: SENTENCE.repeat(2), example: EXAMPLE, indent: 4 },
  "indented, short descriptions": { description: SENTENCE, example: "", indent: 4 },
  "compact, no descriptions": { description: "", example: "", indent: 0 },
};

function schemaOf(resourceCount: number, { description, example, indent }: Style): string {
  const resources: Record<string, unknown> = {};
  const types: Record<string, unknown> = {};
  for (let index = 0; index < resourceCount; index++) {
    const token = (part: number | "") => `large:service${index % 50}/thing${index}${part}:Thing${index}${part}`;
    const properties = (part: number) => ({
      name: { type: "string", description },
      count: { type: "integer", description },
      tags: { type: "object", additionalProperties: { type: "string" }, description },
      parts: { type: "array", items: { $ref: `#/types/${token(1000 + (part % REACH))}` }, description },
    });
    resources[token("")] = { description: description + example, inputProperties: properties(0) };
    for (let part = 0; part < REACH; part++) {
      types[token(1000 + part)] = { type: "object", properties: properties(part + 1), required: ["name"] };
    }
  }
  // Through bytes, to get the flat string that reading a file gives.
  return Buffer.from(JSON.stringify({ name: "large", types, resources }, null, indent)).toString();
}

const largeSchema = (style: Style) => schemaOf(Math.round((100 * SIZE) / schemaOf(100, style).length), style);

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
