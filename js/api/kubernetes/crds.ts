/** Models of custom resources, from the CustomResourceDefinitions in a text. */

import { type LoadedCrds, versionsOf } from "../definitions.ts";
import { ValidationError } from "../errors.ts";
import { openFile } from "../file.ts";
import type { CustomVersion, Json, Problem, Source } from "../generated/types.ts";
import { type Crate, call } from "../instance.ts";
import { forget, link, withSource } from "../package/loaded-model.ts";
import { type ObjectModel, objectModel } from "./object-model.ts";

export type CustomModel = ObjectModel<Record<string, Json>, Record<string, Json>>;

export interface Crds extends LoadedCrds {
  /** One for each served version of each definition that is structural. Each is built when it is first used. */
  readonly models: readonly CustomModel[];
  kind(apiVersion: string, kind: string): CustomModel | undefined;
}

/** Only the large build has this export. See `src/wasm/crds.rs`. */
interface LargeCrate extends Crate {
  readDefinitions(text: Source): (Omit<CustomVersion, "model"> & { linked?: string })[];
}

/** Reads YAML or JSON with one definition, a list of them, or several among other documents. It never throws for bad text. */
export function loadCrds(source: Source): Crds {
  // The problems are found later, and a caller may reuse its buffer.
  const text = ArrayBuffer.isView(source) ? new Uint8Array(source) : source;
  const versions = versionsIn(text);
  const models = versions.flatMap(({ apiVersion, kind, isServed, model }): CustomModel[] =>
    isServed && model ? [objectModel(kind, { apiVersion, kind, checks: "rules" }, model)] : [],
  );
  let problems: Problem[] | undefined;
  const crds: Crds = {
    models,
    get problems() {
      problems ??= problemsIn(text);
      return problems;
    },
    kind: (apiVersion, kind) => models.find((model) => model.apiVersion === apiVersion && model.kind === kind),
    dispose() {
      for (const { model } of versions) if (model) forget(model.id);
    },
  };
  const groups = new Map<string, CustomVersion[]>();
  for (const version of versions) {
    const [group = ""] = version.apiVersion.split("/");
    groups.set(group, [...(groups.get(group) ?? []), version]);
  }
  for (const model of models) withSource(model, { group: groups.get(model.apiVersion.split("/")[0] ?? "") });
  versionsOf.set(crds, groups);
  return crds;
}

function versionsIn(text: Source): CustomVersion[] {
  try {
    const rows = call((crate) => (crate as LargeCrate).readDefinitions(text));
    return rows.map(({ linked, ...version }) => ({ ...version, model: linked ? link(linked, true) : undefined }));
  } catch (error) {
    // `problems` says why the text cannot be read.
    if (error instanceof ValidationError) return [];
    throw error;
  }
}

/** Those of the text itself and of its definitions, with pointers that start at their documents. */
function problemsIn(text: Source): Problem[] {
  const { problems, found } = openFile(text).check({ values: false });
  return problems.flatMap(({ found: index, ...problem }) => {
    const owner = index === undefined ? undefined : found[index];
    if (owner && owner.model !== "CustomResourceDefinition") return [];
    return [{ ...problem, pointer: (owner?.origin.pointer ?? "") + problem.pointer }];
  });
}
