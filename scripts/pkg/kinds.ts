/** Writes what the large build exports, from its registry. A name that is declared here hides the small entry's. */

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { LARGE, SMALL } from "./builds.ts";
import type { Row } from "./models.ts";

const TYPED_RESULTS = ["TypedExtraction", "TypedFileReport", "TypedFound", "TypedFoundValue"];

export function writeKinds(rows: Row[]): void {
  const ruled = rows.filter(({ kind }) => kind?.checks === "rules");
  const make = ({ name, kind }: Row) => `objectModel(${JSON.stringify(name)}, ${JSON.stringify(kind)})`;
  const declare = (row: Row) => `export type ${row.name} = types.${row.valueType};
/** ${row.summary} */
export const ${row.name}: ObjectModel<${row.name}, args.${row.valueType}Args> = ${make(row)};
`;
  const names = ruled.map(({ name }) => name);
  const served = rows.map((row) => (ruled.includes(row) ? row.name : make(row)));
  const text = `import { models as smallModels, Node } from "../../generated/models.ts";
import type { ModelValues, Source } from "../../generated/types.ts";
import { type FileOptions, type OpenedFile as SmallOpenedFile, openFile as smallOpenFile } from "../../file.ts";
import { type Extractor, extract as smallExtract } from "../../package/program.ts";
import type * as typed from "../../typed.ts";
import type * as args from "../args.ts";
import { type AnyKindModel, type FindKind, findAmong, type ObjectModel, objectModel } from "../object-model.ts";
import type * as types from "../types.ts";

export * from "../../api.ts";
export type { AnyKindModel, ObjectModel };
export { type Crds, type CustomModel, loadCrds } from "../crds.ts";
export { rules } from "../rules.ts";
export type { ${partTypes(names).join(", ")} } from "../types.ts";

${ruled.map(declare).join("\n")}
const ruled = { ${names.join(", ")} } as const;
export const models: typeof smallModels & typeof ruled = { ...smallModels, ...ruled };

/** The model of each kind that kube-apiserver 1.34 serves by default. */
export const kinds: readonly AnyKindModel[] = [Node, ${served.join(", ")}];

/** The model of any kind that kube-apiserver 1.34 serves by default. */
export const kind: FindKind = findAmong(kinds);

/** The value of each model that a file may hold, by the model's name. */
export interface FoundValues extends ModelValues {
${rows.map(({ name, valueType }) => `  ${name}: types.${valueType};\n`).join("")}}

export type OpenedFile = SmallOpenedFile<FoundValues>;
${TYPED_RESULTS.map((type) => `export type ${type} = typed.${type}<FoundValues>;\n`).join("")}
/** Finds and checks every value of the built-in types, and of those of \`packages\` and \`crds\`, in a whole file. */
export const extract = smallExtract as unknown as Extractor<FoundValues>;

/** Opens a text, or a file's bytes. It is parsed when a member first needs it, and holds nothing that must be freed. */
export const openFile = smallOpenFile as unknown as (text: Source, options?: FileOptions) => OpenedFile;
`;
  writeFileSync(join(LARGE.generated, "api.ts"), text);
}

/** The generated types that are no model's, less those whose names the small entry has for something else. */
function partTypes(models: string[]): string[] {
  const declaredIn = (file: string): string[] =>
    readFileSync(file, "utf8").match(/(?<=^export (?:type|interface) )\w+/gm) ?? [];
  const taken = [...models, ...declaredIn(join(SMALL.generated, "crate.d.ts"))];
  return declaredIn(join(LARGE.generated, "../types.ts")).filter((type) => !taken.includes(type));
}
