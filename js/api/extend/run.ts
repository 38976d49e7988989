/** Runs an organisation's rules when the crate asks. `check/own_rules.rs` gives their findings places. */

import { messageOf } from "../errors.ts";
import type { RuleHost, RuleSubject, Severity } from "../generated/types.ts";
import { isPointer, isRecord } from "./arguments.ts";
import type { Finding, OwnRule } from "./extension.ts";
import { Reading } from "./reading.ts";
import { Secrecy } from "./secrecy.ts";

export const RULE_FAILED = "extend/rule-failed";

/** A model's rules, and what tells its values from those of other models. */
export interface RuleSet {
  name: string;
  apiVersion?: string;
  kind?: string;
  rules: readonly OwnRule[];
}

type Answer = (Finding & { code: string; severity?: Severity }) | { pointer: string; reason: string };

export function hostFor(sets: readonly RuleSet[]): RuleHost | undefined {
  if (sets.every(({ rules }) => rules.length === 0)) return undefined;
  const rulesFor = (name: string, apiVersion: string, kind: string) => {
    // A kind's rules hold under any name, such as `NodeArgs`. A custom kind may share its name with a built-in one.
    const fits = (set: RuleSet) =>
      set.kind === set.name ? set.apiVersion === apiVersion && set.kind === kind : set.name === name;
    // Two models that extend a third have its rules in common.
    return [...new Set(sets.filter(fits).flatMap(({ rules }) => rules))];
  };
  return {
    appliesTo: (...model) => rulesFor(...model).length > 0,
    judge: (name, apiVersion, kind, subject) => rulesFor(name, apiVersion, kind).flatMap((rule) => run(rule, subject)),
  };
}

function run(rule: OwnRule, subject: RuleSubject): Answer[] {
  const { code, severity } = rule;
  const reading = new Reading(subject);
  let findings: Finding[] = [];
  let failure: { error: unknown } | undefined;
  try {
    if (reading.stoppedAt === undefined) findings = readFindings(rule.check(reading.value));
  } catch (error) {
    failure = { error };
  }

  if (reading.stoppedAt !== undefined) {
    return [{ pointer: reading.stoppedAt, reason: `The rule ${code} needs this value, which is not known.` }];
  }
  const secrecy = reading.secrets.size > 0 ? new Secrecy(rule, reading.secrets) : undefined;
  if (!failure) return findings.map((one) => ({ ...(secrecy?.screen(one, subject.value) ?? one), code, severity }));

  const { error } = failure;
  // The rule has most likely reached into a required field that is missing, which is reported already.
  if (subject.hasErrors && error instanceof Object && "name" in error && error.name === "TypeError") {
    return [{ pointer: "", reason: `The rule ${code} cannot run until the errors are mended.` }];
  }
  const cause = secrecy && !(error instanceof BadResult) ? secrecy.masked(describe(error)) : describe(error);
  const message = `the rule ${code} failed${cause ? `: ${cause}` : ""}`;
  return [
    { code: RULE_FAILED, pointer: "", message, help: "Mend the rule. Until then, no value is known to obey it." },
  ];
}

/** An exception must not pass through the crate, and even turning one into text can throw. */
function describe(error: unknown): string {
  try {
    return messageOf(error);
  } catch {
    return "";
  }
}

/** Its message is ours, and so holds no secret. */
class BadResult extends Error {}

function readFindings(result: unknown): Finding[] {
  if (!Array.isArray(result)) throw new BadResult("its check must return an array, which is empty for a good value");
  return Array.from(result, (finding: unknown) => {
    const { pointer, message, help, fix } = isRecord(finding) ? finding : ({} as Record<string, unknown>);
    if (typeof message !== "string" || message === "") throw new BadResult("each finding needs a message");
    if (!isPointer(pointer)) throw new BadResult('each finding needs a pointer, such as "/name", or "" for the whole');
    if (help !== undefined && typeof help !== "string") throw new BadResult("the help of a finding must be text");
    return { pointer, message, help, fix: fix === undefined ? undefined : readFix(fix) };
  });
}

function readFix(fix: unknown): Finding["fix"] {
  if (!isRecord(fix) || typeof fix.title !== "string" || !Array.isArray(fix.patches) || fix.patches.length === 0) {
    throw new BadResult("a fix needs a title and patches");
  }
  if (!fix.patches.every(isPatch))
    throw new BadResult("each patch must be an add, remove, replace or move of RFC 6902");
  // Copying reads every part now, while an unknown among them can still stop the rule.
  return { title: fix.title, safe: fix.safe === true, patches: plainCopy(fix.patches) as [] };
}

function isPatch(patch: unknown): boolean {
  if (!isRecord(patch) || !isPointer(patch.path)) return false;
  if (patch.op === "add" || patch.op === "replace") return patch.value !== undefined;
  return patch.op === "remove" || (patch.op === "move" && isPointer(patch.from));
}

function plainCopy(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(plainCopy);
  if (isRecord(value)) return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, plainCopy(inner)]));
  const isJson = typeof value === "number" ? Number.isFinite(value) : value === null || !(value instanceof Object);
  if (!isJson) throw new BadResult("the value of a patch must be plain data");
  return value;
}
