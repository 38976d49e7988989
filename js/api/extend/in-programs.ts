/** Holds each value of `emitAll` to the rules of its own model, which another value of that type need not share. */

import type { EmitResource } from "../emit.ts";
import type { Emitted, Target } from "../generated/types.ts";
import type { Model } from "../model.ts";
import { extensionOf } from "./extended.ts";
import { RULE_FAILED } from "./run.ts";

export function withOwnProblems(emitted: Emitted, resources: readonly EmitResource[], target: Target): Emitted {
  const own = (Array.isArray(resources) ? resources : []).flatMap((resource: EmitResource, document) => {
    const rules = extensionOf(resource?.model)?.rules ?? [];
    if (rules.length === 0) return [];
    const codes = [RULE_FAILED, ...rules.map(({ code }) => code)];
    const patch = resource.patch ?? (resource.origin?.type?.endsWith("Patch") || undefined);
    const { problems } = (resource.model as Model).emit(resource.value, target, { ...resource, patch });
    return problems.filter(({ code }) => codes.includes(code)).map((problem) => ({ ...problem, document }));
  });
  if (own.length === 0) return emitted;
  const problems = [...emitted.problems, ...own].sort((a, b) => (a.document ?? 0) - (b.document ?? 0));
  return { ...emitted, code: own.some(({ severity }) => severity === "error") ? "" : emitted.code, problems };
}
