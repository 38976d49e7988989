/** Everything that both entries export. */
export { InternalError, ValidationError } from "./errors.cjs";
export * from "./functions.cjs";
export type * from "./generated/types.cjs";
export type { Inspection, Model } from "./model.cjs";
export type { BuiltInModel, DeployableModel, NodeModel } from "./models.cjs";
export { AckConfig, AckConfig as ClusterNodeGroupAckConfig, Allocation, Allocation as GetAllocationsAllocation, InstanceGroupManager, InstanceGroupManager as GetInstanceGroupManagerResult, InstanceScheduling, InstanceScheduling as GetInstanceScheduling, models, Node, NodeArgs, } from "./models.cjs";
export type { LoadedModel } from "./package/loaded-model.cjs";
export { loadPackage, type Package, type PackageOptions } from "./package/package.cjs";
export { completeProgram, extract, hoverProgram } from "./package/program.cjs";
export type { JsonSchema, StandardIssue, StandardProps } from "./standard-schema.cjs";
