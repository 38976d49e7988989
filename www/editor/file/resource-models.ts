import * as api from "plumbline-iac";
import { type FileOptions, type LoadedCrds, type OutlineResource, stringify } from "plumbline-iac";
import { BUILT_IN, type EditorModel } from "../state/model.ts";
import { extendedModelOf } from "./extended-models.ts";

interface Crds extends LoadedCrds {
  kind(apiVersion: string, kind: string): EditorModel | undefined;
}

/** Only the large entry has it. */
const loadCrds: ((text: string) => Crds) | undefined = Reflect.get(api, "loadCrds");

/** Stands in where nothing is chosen, or where what is chosen is not checked. It has no form. */
export const NO_MODEL: EditorModel = {
  name: "",
  describe: () => ({ name: "", shapes: [] }),
  inspect: (text, options) => api.openFile(text).inspect(options),
  locate: () => undefined,
  complete: () => [],
  hover: () => undefined,
  stringify,
};

/** Finds the model that the crate has judged a resource by. */
export class ResourceModels {
  #own: { source: string; crds: Crds | undefined } | undefined;

  of(resource: OutlineResource, text: string, all: OutlineResource[], options: FileOptions): EditorModel {
    return extendedModelOf(resource, options) ?? this.#plain(resource, text, all, options);
  }

  #plain(
    resource: OutlineResource,
    text: string,
    all: OutlineResource[],
    { packages = [], crds = [] }: FileOptions,
  ): EditorModel {
    const { model: name, apiVersion, kind } = resource;
    if (name === undefined) return NO_MODEL;
    const builtIn = BUILT_IN.find((model) => model.name === name);
    // A custom kind may have the name of a built-in one.
    if (builtIn && (apiVersion === undefined || Reflect.get(builtIn, "apiVersion") === apiVersion)) return builtIn;
    if (apiVersion === undefined) {
      const owner = packages.find((loaded) => loaded.kind(name) !== undefined);
      return owner?.model(name, "inputs", { packages }) ?? NO_MODEL;
    }
    const sets = [this.#definedIn(text, all), ...(crds as readonly Crds[])];
    return sets.map((set) => set?.kind(apiVersion, kind)).find(Boolean) ?? builtIn ?? NO_MODEL;
  }

  /** The file's own definitions, which are loaded again only when their own text changes. */
  #definedIn(text: string, all: OutlineResource[]): Crds | undefined {
    const source = all
      .filter(({ kind }) => kind === "CustomResourceDefinition")
      .map(({ range }) => text.slice(range.start.offset, range.end.offset))
      .join("\n");
    if (this.#own?.source !== source) {
      this.#own?.crds?.dispose();
      this.#own = { source, crds: source === "" ? undefined : loadCrds?.(text) };
    }
    return this.#own.crds;
  }
}
