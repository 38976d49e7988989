/** Writes the package's models and their types from the crate's registry, so that no TypeScript names one by hand. */

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { KindFacts } from "../../js/api/built-in.ts";
import largeRules from "../../js/api/kubernetes/rules.json" with { type: "json" };
import smallRules from "../../js/api/rules.json" with { type: "json" };
import { SMALL } from "./builds.ts";

/** See `src/wasm/registry.rs`. */
export interface Row {
  name: string;
  aliases: string[];
  summary: string;
  valueType: string;
  isDeployable: boolean;
  kind?: KindFacts;
}

const START = "// From the registry of models.\n";

export function writeModels(rows: Row[]): void {
  const file = join(SMALL.generated, "crate.d.ts");
  const [declarations = ""] = readFileSync(file, "utf8").split(START);
  writeFileSync(file, declarations + START + typeTables(rows, declarations));
  writeFileSync(join(SMALL.generated, "models.ts"), exportsOf(rows));
  writeTypeExports(rows);
}

/** A value's type `T` may come with `TInit`, for what `create` takes, and `TInputs` or `TArgs`, for what Pulumi does. */
function typeTables(rows: Row[], declarations: string): string {
  const table = (name: string, about: string, members: Row[], suffixes: string[]) => {
    const typeOf = ({ valueType }: Row) =>
      suffixes.map((suffix) => valueType + suffix).find((type) => declarations.includes(`export interface ${type} `));
    const lines = members.map((row) => `    ${row.name}: ${typeOf(row) ?? row.valueType};\n`);
    return `/** ${about} */\nexport interface ${name} {\n${lines.join("")}}\n`;
  };
  const deployable = rows.filter(({ isDeployable }) => isDeployable);
  return [
    table("ModelValues", "The value of each model.", rows, []),
    table("ModelInits", "What each model's `create` takes.", rows, ["Init"]),
    table("ModelArgs", "What each model's `toArgs` gives.", deployable, ["Inputs", "Args"]),
    "export type ModelName = keyof ModelValues;\n",
    `/** The code of each of Plumbline's own rules. */\nexport type ProblemCode = ${problemCodes().join(" | ")};\n`,
  ].join("\n");
}

/** Those of both builds, since both share the type of a problem. */
export function problemCodes(): string[] {
  return [...smallRules, ...largeRules].map(({ code }) => JSON.stringify(code)).sort();
}

function exportsOf(rows: Row[]): string {
  const declare = ({ name, aliases, summary, isDeployable, kind }: Row) => {
    const [type, make] = kind
      ? [`${name}Model`, "kindModel"]
      : isDeployable
        ? [`DeployableModel<"${name}">`, "deployable"]
        : [`BuiltInModel<"${name}">`, "builtIn"];
    return [
      ...(kind ? [`export interface ${type} extends KindModel<"${name}"> {}`] : []),
      `export type ${name} = ModelValues["${name}"];`,
      `/** ${summary} */`,
      `export const ${name}: ${type} = ${make}(${[name, aliases, ...(kind ? [kind] : [])].map((part) => JSON.stringify(part)).join(", ")});`,
      ...aliases.map((alias) => `export { ${name} as ${alias} };`),
    ].join("\n");
  };
  const names = rows.map(({ name }) => name);
  return `import { type BuiltInModel, builtIn, type DeployableModel, deployable, type KindModel, kindModel } from "../built-in.ts";
import type { ModelValues } from "./crate.js";

${rows.map(declare).join("\n\n")}

export const models = { ${names.join(", ")} } as const;
`;
}

/** The types that the crate declares, less those that the models' module exports with a value of the same name. */
function writeTypeExports(rows: Row[]): void {
  const declarations = readFileSync(join(SMALL.generated, "crate.d.ts"), "utf8");
  const declared = declarations.match(/(?<=^export (?:type|interface) )\w+/gm) ?? [];
  const types = declared.filter((type) => !rows.some(({ name }) => name === type));
  writeFileSync(join(SMALL.generated, "types.ts"), `export type { ${types.join(", ")} } from "./crate.js";\n`);
}
