import type { Completion, Extraction, ExtractOptions, Hover, Source } from "../generated/types.cjs";
import { type PackageOptions } from "./package.cjs";
/** Finds and checks every value of the built-in types, and of those of `packages`, in a whole file from another tool. */
export declare function extract(text: Source, options?: ExtractOptions & PackageOptions): Extraction;
/** What may stand at a UTF-16 offset of a `Pulumi.yaml`: keys, resource types, and each resource's inputs. */
export declare function completeProgram(text: string, offset: number, options?: PackageOptions): Completion[];
/** The type and help of what stands at a UTF-16 offset of a `Pulumi.yaml`. */
export declare function hoverProgram(text: string, offset: number, options?: PackageOptions): Hover | undefined;
