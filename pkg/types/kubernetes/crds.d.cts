/** Models of custom resources, from the CustomResourceDefinitions in a text. */
import { type LoadedCrds } from "../definitions.cjs";
import type { Json, Source } from "../generated/types.cjs";
import { type ObjectModel } from "./object-model.cjs";
export type CustomModel = ObjectModel<Record<string, Json>, Record<string, Json>>;
export interface Crds extends LoadedCrds {
    /** One for each served version of each definition that is structural. Each is built when it is first used. */
    readonly models: readonly CustomModel[];
    kind(apiVersion: string, kind: string): CustomModel | undefined;
}
/** Reads YAML or JSON with one definition, a list of them, or several among other documents. It never throws for bad text. */
export declare function loadCrds(source: Source): Crds;
