import type { Json, LinkedModel, Report } from "../generated/types.cjs";
import { type Model } from "../model.cjs";
/** A model whose `name` is its token. Its type is known only at run time. */
export interface LoadedModel<Value = Record<string, Json>> extends Model<Value> {
    /** The verdict on `after`, with a warning at each change from `before` that replaces the resource. */
    validateUpdate(before: unknown, after: unknown): Report;
}
export interface Loaded {
    model: LoadedModel;
    argument: LinkedModel;
}
export declare function forget(id: number): void;
/** What stands for a model in a call. The crate converts it when it is first used. */
export declare function link(linked: string, isCustom?: boolean): LinkedModel;
export declare function loadModel(token: string, linked: string): Loaded;
