/** What the command line and the language server share. It uses only the public API, and knows no terminal. */

export { Codes } from "./codes.ts";
export { crdsAt, crdsIn, mayDefineKinds, packageIn } from "./definitions.ts";
export { explain, failure, isFolder, readFile, textOf } from "./disk.ts";
export type { ProjectFile, ProjectProblem, Verdict } from "./file.ts";
export { isFixable } from "./fixes.ts";
export { gapProblems } from "./gaps.ts";
export { isKustomization } from "./kustomize.ts";
export { loadRules } from "./own-rules.ts";
export { type Input, Project, type ProjectOptions } from "./project.ts";
export { isSettingsFile, type Settings } from "./settings.ts";
export { Siblings } from "./siblings.ts";
