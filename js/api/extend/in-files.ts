/** The option `models`, by which a whole file is held to extended models. */

import type { CustomVersion, DefinitionLookup, LinkedModel, ModelLookup, RuleHost } from "../generated/types.ts";
import type { Model } from "../model.ts";
import { badArgument } from "../package/errors.ts";
import { link, sourceOf } from "../package/loaded-model.ts";
import { extensionOf } from "./extended.ts";
import { hostFor } from "./run.ts";

export interface ModelOptions {
  /**
   * Models that `extend` has made. Each value of theirs in the file is held to their rules too. A model of a custom
   * resource or of a package's resource is found without its `crds` or `packages`.
   */
  models?: readonly Pick<Model, "name">[];
}

/** What the option adds to a call. */
export class OwnModels {
  readonly rules: RuleHost | undefined;
  readonly #models: readonly Pick<Model, "name">[];

  /** `model` is the one model that a whole file may be read as. */
  constructor(options: (ModelOptions & { model?: unknown }) | undefined) {
    const models = options?.models ?? [];
    if (!Array.isArray(models) || !models.every((model) => typeof model?.describe === "function")) {
      throw badArgument("models must be an array of models", "Give what extend returned.");
    }
    this.#models = models;
    const all = options?.model ? [...models, options.model] : models;
    this.rules = hostFor(all.flatMap((model) => extensionOf(model) ?? []));
  }

  /** Adds the models of resources whose package was not given. */
  lookup(inPackages: ModelLookup): ModelLookup {
    return (token, isFunction, packageName, wantsOutputs) => {
      const answer = inPackages(token, isFunction, packageName, wantsOutputs);
      if (answer || isFunction || wantsOutputs) return answer;
      const sources = this.#models.filter(({ name }) => shortToken(name) === shortToken(token)).map(sourceOf);
      const resource = sources.find((source) => source?.resource)?.resource;
      return resource && relinked(resource);
    };
  }

  /** Adds the definitions of custom models, after those that were given. */
  definitions(given: DefinitionLookup | undefined): DefinitionLookup | undefined {
    if (this.#models.length === 0) return given;
    const groups = new Set(this.#models.map((model) => sourceOf(model)?.group));
    const versions = [...groups].flatMap((group) => group ?? []);
    if (versions.length === 0) return given;
    const ofThisEntry = (version: CustomVersion) => ({ ...version, model: version.model && relinked(version.model) });
    return (group) => [
      ...(given?.(group) ?? []),
      ...versions.filter(({ apiVersion }) => apiVersion.startsWith(`${group}/`)).map(ofThisEntry),
    ];
  }
}

/** `aws:s3:Bucket` for `aws:s3/bucket:Bucket`, and `random:RandomId` for `random:index/randomId:RandomId`. */
function shortToken(token: string): string {
  return token
    .replace(/\/([^/:]+):([^:]+)$/, (whole, file: string, name: string) =>
      file.toLowerCase() === name.toLowerCase() ? `:${name}` : whole,
    )
    .replace(":index:", ":");
}

const links = new WeakMap<LinkedModel, LinkedModel>();

/** The model may come from another entry of the package, whose ids mean other models here. */
function relinked(model: LinkedModel): LinkedModel {
  const own = links.get(model) ?? link(model.linked, model.isCustom);
  links.set(model, own);
  return own;
}
