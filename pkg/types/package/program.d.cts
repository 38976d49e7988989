import { type CrdOptions } from "../definitions.cjs";
import { type ModelOptions } from "../extend/in-files.cjs";
import type { Completion, Extraction, ExtractOptions, Hover, ModelLookup, ModelValues, Source } from "../generated/types.cjs";
import type { TypedExtraction } from "../typed.cjs";
import type { Contents } from "./contents.cjs";
import { type PackageOptions } from "./package.cjs";
type AllOptions = ExtractOptions & PackageOptions & CrdOptions & ModelOptions;
/** The type of `extract`, in an entry whose models have these values. */
export interface Extractor<Values = ModelValues> {
    (text: Source, options?: AllOptions & {
        values?: true;
    }): TypedExtraction<Values>;
    (text: Source, options?: AllOptions): Extraction;
}
/** Finds and checks every value of the built-in types, and of those of `packages`, in a whole file from another tool. */
export declare const extract: Extractor;
/** What may stand at a UTF-16 offset of a `Pulumi.yaml`: keys, resource types, inputs, names and functions. */
export declare function completeProgram(text: string, offset: number, options?: PackageOptions): Completion[];
/** The type and help of what stands at a UTF-16 offset of a `Pulumi.yaml`. */
export declare function hoverProgram(text: string, offset: number, options?: PackageOptions): Hover | undefined;
/** The lookup for one file. It answers each token once, and searches for the nearest token only for the first slips. */
export declare function lookupIn(packages: readonly Contents[]): ModelLookup;
/** The tokens of the packages' resources, with their providers, and those of their functions. Each has a line. */
export declare function tokensIn(packages: readonly Contents[]): [resources: string, functions: string];
export {};
