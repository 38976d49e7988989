/** Everything that both entries export. */

export type { BuiltInModel, DeployableModel, KindFacts, KindModel, ServerMembers } from "./built-in.ts";
export type { CrdOptions, LoadedCrds } from "./definitions.ts";
export { type EmitResource, emitAll } from "./emit.ts";
export { InternalError, ValidationError } from "./errors.ts";
export type { Extension, FieldSettings, Finding, OwnRule, OwnRuleFacts } from "./extend/extension.ts";
export type { ModelOptions } from "./extend/in-files.ts";
export { type FileOptions, type OpenedFile, openFile } from "./file.ts";
export * from "./functions.ts";
export { findGaps, secretGap } from "./gaps.ts";
export * from "./generated/models.ts";
export type * from "./generated/types.ts";
// In `plumbline-iac/kubernetes`, the name `Secret` is the kind's.
export type { Secret as SecretValue } from "./generated/types.ts";
export { type Limits, limits } from "./limits.ts";
export type { FormDescription, Inspection, Model } from "./model.ts";
export type { LoadedModel } from "./package/loaded-model.ts";
export { loadPackage, type Package, type PackageOptions } from "./package/package.ts";
export { completeProgram, extract, hoverProgram } from "./package/program.ts";
export { childPointer, pointerKeys } from "./pointers.ts";
export { type RuleManual, rules } from "./rules.ts";
export { isSecret, isUnknown, type Sentinels, sentinels } from "./sentinels.ts";
export type { InputSchema, JsonSchema, StandardIssue, StandardProps } from "./standard-schema.ts";
export type { TypedExtraction, TypedFileReport, TypedFound, TypedFoundValue, Verdict } from "./typed.ts";
