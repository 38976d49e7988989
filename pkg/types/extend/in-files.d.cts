/** The option `models`, by which a whole file is held to extended models. */
import type { DefinitionLookup, ModelLookup, RuleHost } from "../generated/types.cjs";
import type { Model } from "../model.cjs";
export interface ModelOptions {
    /**
     * Models that `extend` has made. Each value of theirs in the file is held to their rules too. A model of a custom
     * resource or of a package's resource is found without its `crds` or `packages`.
     */
    models?: readonly Pick<Model, "name">[];
}
/** What the option adds to a call. */
export declare class OwnModels {
    #private;
    readonly rules: RuleHost | undefined;
    /** `model` is the one model that a whole file may be read as. */
    constructor(options: (ModelOptions & {
        model?: unknown;
    }) | undefined);
    /** Adds the models of resources whose package was not given. */
    lookup(inPackages: ModelLookup): ModelLookup;
    /** Adds the definitions of custom models, after those that were given. */
    definitions(given: DefinitionLookup | undefined): DefinitionLookup | undefined;
}
