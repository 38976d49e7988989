import { type BuiltInModel, type DeployableModel, type KindModel } from "../built-in.cjs";
import type { ModelValues } from "./crate.cjs";
export interface NodeModel extends KindModel<"Node"> {
}
export type Node = ModelValues["Node"];
/** A Kubernetes Node, judged as the API server judges it. */
export declare const Node: NodeModel;
export type NodeArgs = ModelValues["NodeArgs"];
/** A Node as Pulumi takes it: it needs no name, and `status` draws a warning. */
export declare const NodeArgs: DeployableModel<"NodeArgs">;
export type AckConfig = ModelValues["AckConfig"];
/** How an Alibaba Cloud EMR node group runs on Kubernetes. */
export declare const AckConfig: DeployableModel<"AckConfig">;
export { AckConfig as ClusterNodeGroupAckConfig };
export type InstanceScheduling = ModelValues["InstanceScheduling"];
/** How Google Compute Engine schedules an instance. */
export declare const InstanceScheduling: DeployableModel<"InstanceScheduling">;
export { InstanceScheduling as GetInstanceScheduling };
export type InstanceGroupManager = ModelValues["InstanceGroupManager"];
/** A managed instance group of Google Compute Engine. */
export declare const InstanceGroupManager: DeployableModel<"InstanceGroupManager">;
export { InstanceGroupManager as GetInstanceGroupManagerResult };
export type RegionInstanceGroupManager = ModelValues["RegionInstanceGroupManager"];
/** A regional managed instance group of Google Compute Engine. */
export declare const RegionInstanceGroupManager: DeployableModel<"RegionInstanceGroupManager">;
export { RegionInstanceGroupManager as GetRegionInstanceGroupManagerResult };
export type Allocation = ModelValues["Allocation"];
/** A Nomad allocation. */
export declare const Allocation: BuiltInModel<"Allocation">;
export { Allocation as GetAllocationsAllocation };
export declare const models: {
    readonly Node: NodeModel;
    readonly NodeArgs: DeployableModel<"NodeArgs">;
    readonly AckConfig: DeployableModel<"AckConfig">;
    readonly InstanceScheduling: DeployableModel<"InstanceScheduling">;
    readonly InstanceGroupManager: DeployableModel<"InstanceGroupManager">;
    readonly RegionInstanceGroupManager: DeployableModel<"RegionInstanceGroupManager">;
    readonly Allocation: BuiltInModel<"Allocation">;
};
