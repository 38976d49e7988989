/** Everything that both entries export. */
export type { BuiltInModel, DeployableModel, KindFacts, KindModel, ServerMembers } from "./built-in.cjs";
export type { CrdOptions, LoadedCrds } from "./definitions.cjs";
export { type EmitResource, emitAll } from "./emit.cjs";
export { InternalError, ValidationError } from "./errors.cjs";
export { type FileOptions, type OpenedFile, openFile } from "./file.cjs";
export * from "./functions.cjs";
export * from "./generated/models.cjs";
export type * from "./generated/types.cjs";
export type { Secret as SecretValue } from "./generated/types.cjs";
export { type Limits, limits } from "./limits.cjs";
export type { Inspection, Model } from "./model.cjs";
export type { LoadedModel } from "./package/loaded-model.cjs";
export { loadPackage, type Package, type PackageOptions } from "./package/package.cjs";
export { completeProgram, extract, hoverProgram } from "./package/program.cjs";
export { childPointer, pointerKeys } from "./pointers.cjs";
export { type RuleManual, rules } from "./rules.cjs";
export { isSecret, isUnknown, type Sentinels, sentinels } from "./sentinels.cjs";
export type { JsonSchema, StandardIssue, StandardProps } from "./standard-schema.cjs";
