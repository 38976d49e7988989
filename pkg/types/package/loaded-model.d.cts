import type { CustomVersion, Json, LinkedModel, Report } from "../generated/types.cjs";
import { type Model } from "../model.cjs";
import type { InputSchema } from "../standard-schema.cjs";
/** A model whose `name` is its token. Its type is known only at run time. */
export interface LoadedModel<Value = Record<string, Json>> extends Model<Value> {
    /** The verdict on `after`, with a warning at each change from `before` that replaces the resource. */
    validateUpdate(before: unknown, after: unknown): Report;
    /** A Standard Schema for what `create` takes, as a form library needs it. Its output has the defaults. */
    readonly input: InputSchema<Partial<Value>, Value>;
}
/** What lets a file find a loaded model's values when it is given only the model. */
interface ModelSource {
    resource?: LinkedModel;
    /** For a custom kind, every version that was loaded of its API group. */
    group?: CustomVersion[];
}
export declare function withSource<Made extends object>(model: Made, source: ModelSource): Made;
export declare function sourceOf(model: object): ModelSource | undefined;
export interface Loaded {
    model: LoadedModel;
    argument: LinkedModel;
}
export declare function forget(id: number): void;
/** What stands for a model in a call. The crate converts it when it is first used. */
export declare function link(linked: string, isCustom?: boolean): LinkedModel;
export declare function loadModel(token: string, linked: string, isResource: boolean): Loaded;
export {};
