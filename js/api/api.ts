/** Everything that both entries export. */

export type { BuiltInModel, DeployableModel, KindFacts, KindModel, ServerMembers } from "./built-in.ts";
export type { CrdOptions, LoadedCrds } from "./definitions.ts";
export { type EmitResource, emitAll } from "./emit.ts";
export { InternalError, ValidationError } from "./errors.ts";
export { type FileOptions, type OpenedFile, openFile } from "./file.ts";
export * from "./functions.ts";
export * from "./generated/models.ts";
export type * from "./generated/types.ts";
// In `plumbline-iac/kubernetes`, the name `Secret` is the kind's.
export type { Secret as SecretValue } from "./generated/types.ts";
export { type Limits, limits } from "./limits.ts";
export type { Inspection, Model } from "./model.ts";
export type { LoadedModel } from "./package/loaded-model.ts";
export { loadPackage, type Package, type PackageOptions } from "./package/package.ts";
export { completeProgram, extract, hoverProgram } from "./package/program.ts";
export { childPointer, pointerKeys } from "./pointers.ts";
export { type RuleManual, rules } from "./rules.ts";
export { isSecret, isUnknown, type Sentinels, sentinels } from "./sentinels.ts";
export type { JsonSchema, StandardIssue, StandardProps } from "./standard-schema.ts";
