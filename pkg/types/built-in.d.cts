/** What a built-in model has. The build writes `generated/models.ts`, which makes one for each row of the registry. */
import type { Checks, EmitOptions, Emitted, Input, Json, ModelArgs, ModelInits, ModelName, ModelValues, Report, Target } from "./generated/types.cjs";
import { type Model } from "./model.cjs";
import type { InputSchema } from "./standard-schema.cjs";
import type { MarkedArguments, Suggesting, Verdict } from "./typed.cjs";
export interface BuiltInModel<Name extends ModelName> extends Model<ModelValues[Name]> {
    /** The other names under which it is exported. */
    readonly aliases: readonly string[];
    /** The value with its defaults. Throws a `ValidationError` that lists every fault. */
    create(init: ModelInits[Name]): ModelValues[Name];
    /** The same with secrets and unknowns, which stay in the result. */
    create<Given>(...given: MarkedArguments<Given, ModelInits[Name]>): Input<ModelValues[Name]>;
    /** Code that declares the value, or the problems that prevent it. */
    emit(value: Suggesting<ModelInits[Name]>, target: Target, options?: EmitOptions): Emitted;
    /** A Standard Schema for what `create` takes, as a form library needs it. Its output has the defaults. */
    readonly input: InputSchema<ModelInits[Name], ModelValues[Name]>;
}
/** A model of something that Pulumi creates. */
export interface DeployableModel<Name extends keyof ModelArgs> extends BuiltInModel<Name> {
    /** The arguments in Pulumi's input shape; for a part of a resource, that block alone. */
    toArgs(value: Suggesting<ModelInits[Name]>): ModelArgs[Name];
}
/** What says which kind of Kubernetes a model is for. */
export interface KindFacts {
    readonly apiVersion: string;
    readonly kind: string;
    /** `"rules"` where the verdict is the server's, and `"shape"` where only fields, types and metadata are checked. */
    readonly checks: Checks;
}
/** What a model can say of the API server's answers. */
export interface ServerMembers<Value> extends KindFacts {
    /** The verdict on creating an object, and the object as the server would store it, less what the server invents. */
    dryRun(value: Suggesting<Value>): Verdict<Value>;
    /** The verdict on replacing the stored object `before` by `after`. */
    validateUpdate(before: unknown, after: unknown): Report;
    /** The JSON merge patch for `kubectl patch --type merge`. */
    patch(before: unknown, after: unknown): Record<string, Json>;
}
/** A model of a kind of object that the Kubernetes API server stores. */
export interface KindModel<Name extends keyof ModelArgs> extends DeployableModel<Name>, ServerMembers<ModelValues[Name]> {
}
export declare function builtIn<Name extends ModelName>(name: Name, aliases: string[]): BuiltInModel<Name>;
export declare function deployable<Name extends keyof ModelArgs>(name: Name, aliases: string[]): DeployableModel<Name>;
export declare function kindModel<Name extends keyof ModelArgs>(name: Name, aliases: string[], facts: KindFacts): KindModel<Name>;
export declare function serverMembers<Value>(name: ModelName, facts: KindFacts): ServerMembers<Value>;
