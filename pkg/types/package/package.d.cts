import type { Json, Source } from "../generated/types.cjs";
import { Contents } from "./contents.cjs";
import type { LoadedModel } from "./loaded-model.cjs";
export interface Package {
    readonly name: string;
    /** Many published schemas state none. */
    readonly version: string | undefined;
    /** The resources, then the functions, then the object types. */
    readonly tokens: readonly string[];
    /**
     * The model of a full or short token. That of a resource or a function covers its inputs, unless `side` is
     * `"outputs"`. References into other packages are followed if those are among `options.packages`.
     */
    model<Value = Record<string, Json>>(token: string, side?: "inputs" | "outputs", options?: PackageOptions): LoadedModel<Value>;
    /** What a full or short token names, if anything. */
    kind(token: string): "resource" | "function" | "type" | undefined;
    /** The text of a smaller schema that holds only what these tokens reach. A misspelt token brings the nearest one. */
    excerpt(tokens: readonly string[]): string;
    /** Frees the schema now, not when the package is collected. The models that it has given keep working. */
    dispose(): void;
}
export interface PackageOptions {
    packages?: readonly Package[];
}
/** Reads what `pulumi package get-schema NAME` prints. Throws a `ValidationError` if the text is no such schema. */
export declare function loadPackage(schemaText: Source): Package;
export declare function contentsOf(options: PackageOptions | undefined): Contents[];
