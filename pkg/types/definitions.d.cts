/** The loaded CustomResourceDefinitions that a call is given. Only `plumbline-iac/kubernetes` can load any. */
import type { CustomVersion, DefinitionLookup, Problem } from "./generated/types.cjs";
/** What `loadCrds` gives. */
export interface LoadedCrds {
    /** What is wrong with the definitions, at their lines in the text. Reading this parses every pattern and rule. */
    readonly problems: readonly Problem[];
    /** Frees the models at once. They are built again if they are used later. */
    dispose(): void;
}
export interface CrdOptions {
    /** Custom resources are judged by these, after the definitions that the text has itself. */
    crds?: readonly LoadedCrds[];
}
/** The versions that each loaded set defines, by their API groups. */
export declare const versionsOf: WeakMap<LoadedCrds, Map<string, CustomVersion[]>>;
export declare function definitionLookup(options: CrdOptions | undefined): DefinitionLookup | undefined;
