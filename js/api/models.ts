/** The built-in models. Each name is both a value and a type. */

import { pack } from "./fast-lane.ts";
import type { Input, Json, ModelArgs, ModelInits, ModelName, ModelValues, Outcome, Report } from "./generated/types.ts";
import { call } from "./instance.ts";
import { type Model, makeModel } from "./model.ts";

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

function builtIn<Name extends ModelName>(name: Name): BuiltInModel<Name> {
  return makeModel<ModelValues[Name]>(name, name) as BuiltInModel<Name>;
}

function deployable<Name extends keyof ModelArgs>(name: Name): DeployableModel<Name> {
  return Object.assign(builtIn(name), {
    toArgs: (value: unknown) => call((crate) => crate.toArgs(name, pack(value) as never)) as ModelArgs[Name],
  });
}

/** A Kubernetes Node, judged as the API server judges it. */
export const Node: NodeModel = Object.assign(deployable("Node"), {
  dryRun: (value: unknown) => call((crate) => crate.dryRun(pack(value))),
  validateUpdate: (before: unknown, after: unknown) =>
    call((crate) => crate.validateUpdate("Node", pack(before), pack(after))),
  patch: (before: unknown, after: unknown) => call((crate) => crate.patch(pack(before), pack(after))),
});

/** A Node as Pulumi takes it: it needs no name, and `status` draws a warning. */
export const NodeArgs: DeployableModel<"NodeArgs"> = deployable("NodeArgs");

/** How an Alibaba Cloud EMR node group runs on Kubernetes. */
export const AckConfig: DeployableModel<"AckConfig"> = deployable("AckConfig");

/** How Google Compute Engine schedules an instance. */
export const InstanceScheduling: DeployableModel<"InstanceScheduling"> = deployable("InstanceScheduling");

/** A managed instance group of Google Compute Engine. */
export const InstanceGroupManager: DeployableModel<"InstanceGroupManager"> = deployable("InstanceGroupManager");

/** A Nomad allocation. */
export const Allocation: BuiltInModel<"Allocation"> = builtIn("Allocation");

export const models = { Node, NodeArgs, AckConfig, InstanceScheduling, InstanceGroupManager, Allocation } as const;
