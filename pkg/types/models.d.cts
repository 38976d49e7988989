/** The built-in models. Each name is both a value and a type. */
import type { Input, Json, ModelArgs, ModelInits, ModelName, ModelValues, Outcome, Report } from "./generated/types.cjs";
import { type Model } from "./model.cjs";
export type Node = ModelValues["Node"];
export type NodeArgs = ModelValues["NodeArgs"];
export type AckConfig = ModelValues["AckConfig"];
export type InstanceScheduling = ModelValues["InstanceScheduling"];
export type InstanceGroupManager = ModelValues["InstanceGroupManager"];
export type Allocation = ModelValues["Allocation"];
export interface BuiltInModel<Name extends ModelName> extends Model<ModelValues[Name]> {
    /** The value with its defaults. Throws a `ValidationError` that lists every fault. */
    create(init: ModelInits[Name]): ModelValues[Name];
    create(init: Input<ModelInits[Name]>): Input<ModelValues[Name]>;
}
/** A model of something that Pulumi creates. */
export interface DeployableModel<Name extends keyof ModelArgs> extends BuiltInModel<Name> {
    /** The arguments in Pulumi's input shape; for a part of a resource, that block alone. */
    toArgs(value: unknown): ModelArgs[Name];
}
export interface NodeModel extends DeployableModel<"Node"> {
    /** The verdict on creating a Node, and the Node as the server would store it, less what the server invents. */
    dryRun(value: unknown): Outcome<Node>;
    /** The verdict on replacing the stored Node `before` by `after`. */
    validateUpdate(before: unknown, after: unknown): Report;
    /** The JSON merge patch for `kubectl patch --type merge`. */
    patch(before: unknown, after: unknown): Record<string, Json>;
}
/** A Kubernetes Node, judged as the API server judges it. */
export declare const Node: NodeModel;
/** A Node as Pulumi takes it: it needs no name, and `status` draws a warning. */
export declare const NodeArgs: DeployableModel<"NodeArgs">;
/** How an Alibaba Cloud EMR node group runs on Kubernetes. */
export declare const AckConfig: DeployableModel<"AckConfig">;
/** How Google Compute Engine schedules an instance. */
export declare const InstanceScheduling: DeployableModel<"InstanceScheduling">;
/** A managed instance group of Google Compute Engine. */
export declare const InstanceGroupManager: DeployableModel<"InstanceGroupManager">;
/** A Nomad allocation. */
export declare const Allocation: BuiltInModel<"Allocation">;
export declare const models: {
    readonly Node: NodeModel;
    readonly NodeArgs: DeployableModel<"NodeArgs">;
    readonly AckConfig: DeployableModel<"AckConfig">;
    readonly InstanceScheduling: DeployableModel<"InstanceScheduling">;
    readonly InstanceGroupManager: DeployableModel<"InstanceGroupManager">;
    readonly Allocation: BuiltInModel<"Allocation">;
};
