/** Checks what `extend` is given, so that a mistake is an error there and not a rule that never fires. */

import { PROBLEM_CODES } from "../generated/constants.ts";
import type { ModelDescription, TypeDescription } from "../generated/types.ts";
import { badArgument, quoted } from "../package/errors.ts";
import { childPointer, pointerKeys } from "../pointers.ts";
import type { Extension, FieldSettings, OwnRule } from "./extension.ts";

const SETTING_TYPES = { hidden: "boolean", readOnly: "boolean", label: "string", help: "string" };
const RULE_EXAMPLE = "Give an object with a code, such as acme/name, and a function check.";
const NAMES_SHOWN = 40;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return Object.prototype.toString.call(value) === "[object Object]";
}

export function isPointer(text: unknown): text is string {
  return typeof text === "string" && /^(\/([^~/]|~[01])*)*$/.test(text);
}

/** A copy of the extension, which later changes to the original do not reach. Throws a `ValidationError`. */
export function readExtension(
  extension: Extension,
  description: ModelDescription,
  earlier: readonly OwnRule[],
): Required<Extension> {
  requireObject(extension, "the argument of extend", ["rules", "fields"]);
  const { rules = [], fields = {} } = extension;
  if (!Array.isArray(rules)) throw badArgument("rules must be an array", "Put the rule in one.");
  if (!isRecord(fields)) throw badArgument("fields must be an object", 'Give { "/pointer": { hidden: true } }.');

  const codes = new Set(earlier.map(({ code }) => code));
  const ownRules = Array.from(rules, (rule, index) => readRule(rule, index, codes));
  const settings = Object.entries(fields).map(([pointer, given]) => {
    requirePlace(description, pointer);
    return [pointer, readSettings(given, pointer)];
  });
  return { rules: ownRules, fields: Object.fromEntries(settings) };
}

function readRule(rule: OwnRule, index: number, codes: Set<string>): OwnRule {
  if (!isRecord(rule as unknown)) throw badArgument(`rules[${index}] must be an object`, RULE_EXAMPLE);
  const { code, severity = "error", summary, check } = rule;
  if (typeof code !== "string" || !/^[^\s,\p{C}]+$/u.test(code)) {
    throw badArgument(`rules[${index}] needs a code, as text without spaces or commas`, RULE_EXAMPLE);
  }
  const name = `the rule ${quoted(code)}`;
  requireObject(rule, name, ["code", "severity", "summary", "check"]);
  if (typeof check !== "function") throw badArgument(`${name} needs a function as its check`, RULE_EXAMPLE);
  if (Object.prototype.toString.call(check).includes("Async")) {
    throw badArgument(`the check of ${name} is async`, "Checks are synchronous. Fetch what it needs beforehand.");
  }
  if (severity !== "error" && severity !== "warning") {
    throw badArgument(`the severity of ${name} must be "error" or "warning"`, "Leave it out for an error.");
  }
  if (summary !== undefined && typeof summary !== "string") {
    throw badArgument(`the summary of ${name} must be text`, "Say in one line what the rule asks.");
  }
  if (codes.has(code) || PROBLEM_CODES.includes(code)) {
    throw badArgument(`another rule has the code ${quoted(code)}`, "Give each rule a code of its own.");
  }
  codes.add(code);
  return { code, severity, summary, check };
}

function readSettings(settings: FieldSettings, pointer: string): FieldSettings {
  requireObject(settings, `fields[${quoted(pointer)}]`, Object.keys(SETTING_TYPES));
  const given = Object.entries(settings).filter(([, value]) => value !== undefined);
  for (const [key, value] of given) {
    const type = SETTING_TYPES[key as keyof FieldSettings];
    if (typeof value !== type || value === "") {
      const wanted = type === "boolean" ? "true or false" : "text that is not empty";
      throw badArgument(`${key} of the field ${quoted(pointer)} must be ${wanted}`, "Correct it, or leave it out.");
    }
  }
  return Object.fromEntries(given);
}

function requireObject(value: unknown, name: string, keys: string[]): void {
  const help = `Its keys are ${keys.join(", ")}.`;
  if (!isRecord(value)) throw badArgument(`${name} must be an object`, help);
  const stray = Object.keys(value).find((key) => !keys.includes(key));
  if (stray !== undefined) throw badArgument(`${name} has the unknown key ${quoted(stray)}`, help);
}

/** Throws unless a value of the model can have something at the pointer. */
function requirePlace({ name, shapes }: ModelDescription, pointer: string): void {
  if (pointer === "" || !isPointer(pointer)) {
    const help = 'Start each step with "/", as in "/metadata/name". Within a key, write "~1" for "/" and "~0" for "~".';
    throw badArgument(`${quoted(pointer)} in fields is not the JSON pointer of a field`, help);
  }
  const fieldsOf = (type: TypeDescription) => (type.kind === "object" ? (shapes[type.shape]?.fields ?? []) : []);
  const inside = (type: TypeDescription, key: string): TypeDescription[] => {
    if (type.kind === "any" || type.kind === "unchecked") return [type];
    if (type.kind === "map" || (type.kind === "list" && /^(\*|0|[1-9]\d*)$/.test(key))) return [type.item];
    return fieldsOf(type).flatMap((field) => (field.name === key ? [field.type] : []));
  };

  let types: TypeDescription[] = [{ kind: "object", shape: 0 }];
  let reached = "";
  for (const key of pointerKeys(pointer)) {
    const next = types.flatMap((type) => inside(type, key)).flatMap(membersOf);
    if (next.length === 0) {
      const names = types.flatMap(fieldsOf).map((field) => field.name);
      const help = types.some(({ kind }) => kind === "list")
        ? `${reached} is a list. Write ${reached}/* for each of its items.`
        : fieldsHelp(reached || name, names);
      throw badArgument(`${name} has no field ${quoted(pointer)}`, help);
    }
    types = next;
    reached = childPointer(reached, key);
  }
}

function membersOf(type: TypeDescription): TypeDescription[] {
  return type.kind === "union" ? type.members.flatMap(membersOf) : [type];
}

function fieldsHelp(owner: string, names: string[]): string {
  if (names.length === 0) return `${owner} has no fields inside it.`;
  return `${owner} has ${names.slice(0, NAMES_SHOWN).join(", ")}${names.length > NAMES_SHOWN ? " and more" : ""}.`;
}
