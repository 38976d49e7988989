/** The model of a kind that only the large build has. The build writes `generated/api.ts`, which makes one of each. */
import { type KindFacts, type ServerMembers } from "../built-in.cjs";
import type { NodeModel } from "../generated/models.cjs";
import type { Input, LinkedModel } from "../generated/types.cjs";
import { type Model } from "../model.cjs";
import type { InputSchema } from "../standard-schema.cjs";
import type { MarkedArguments, Suggesting } from "../typed.cjs";
import type { KindArgs } from "./args.cjs";
import type { KindValues } from "./types.cjs";
export interface ObjectModel<Value = unknown, Args = unknown> extends Model<Value>, ServerMembers<Value> {
    /** The other names under which it is exported. */
    readonly aliases: readonly string[];
    /** The value with its defaults. Throws a `ValidationError` that lists every fault. */
    create(init: Value): Value;
    /** The same with secrets and unknowns, which stay in the result. */
    create<Given>(...given: MarkedArguments<Given, Value>): Input<Value>;
    /** A Standard Schema for what `create` takes, as a form library needs it. Its output has the defaults. */
    readonly input: InputSchema<Value, Value>;
    /** The arguments of its Pulumi resource, which needs no name. Defaults are left to the server. */
    toArgs(value: Suggesting<Value>): Args;
}
/** What the models of all kinds have in common. */
export type AnyKindModel = Model & ServerMembers<unknown> & Pick<ObjectModel, "aliases" | "toArgs">;
/** `linked` is given for a custom kind, which the crate does not know by its name. */
export declare function objectModel<Value, Args>(name: string, facts: KindFacts, linked?: LinkedModel): ObjectModel<Value, Args>;
/** A kind that is named in the code is typed, and is known to exist. */
export type FindKind = <const Version extends string, const Name extends string>(apiVersion: Version, kind: Name) => `${Version} ${Name}` extends "v1 Node" ? NodeModel : `${Version} ${Name}` extends keyof KindValues ? ObjectModel<KindValues[`${Version} ${Name}`], KindArgs[`${Version} ${Name}`]> : ObjectModel | undefined;
export declare function findAmong(kinds: readonly AnyKindModel[]): FindKind;
