/** The members of a model that `extend` has made. */

import type { Hover } from "../generated/types.ts";
import { withRules } from "../instance.ts";
import type { Model } from "../model.ts";
import { pointerKeys } from "../pointers.ts";
import { readExtension } from "./arguments.ts";
import type { Extension, FieldSettings } from "./extension.ts";
import { hostFor, type RuleSet } from "./run.ts";

/** A registered symbol, so that one entry of the package can use a model that another has extended. */
const EXTENDED = Symbol.for("plumbline.extended");

interface Extended extends RuleSet {
  /** The model before any extension. */
  original: Model;
  fields: Record<string, FieldSettings>;
}

export function extensionOf(model: unknown): Extended | undefined {
  return (model as { [EXTENDED]?: Extended } | undefined)?.[EXTENDED];
}

export function extendedMembers<Value>(model: Model<Value>, extension: Extension): Model<Value> {
  const earlier = extensionOf(model);
  const original = (earlier?.original ?? model) as Model<Value> & Pick<RuleSet, "apiVersion" | "kind">;
  const added = readExtension(extension, original.describe(), earlier?.rules ?? []);
  const rules = [...(earlier?.rules ?? []), ...added.rules];
  const fields = { ...earlier?.fields };
  for (const [pointer, settings] of Object.entries(added.fields)) fields[pointer] = { ...fields[pointer], ...settings };

  const { name, apiVersion, kind } = original;
  const extended: Extended = { name, apiVersion, kind, rules, original, fields };
  const host = hostFor([extended]);
  const obeying = Object.entries(original).flatMap(([key, member]) =>
    typeof member === "function" ? [[key, (...given: unknown[]) => withRules(host, () => member(...given))]] : [],
  );
  return {
    ...original,
    ...Object.fromEntries(obeying),
    [EXTENDED]: extended,
    ownRules: rules.map(({ code, severity, summary }) => ({ code, severity, ...(summary && { summary }) })),
    describe: () => ({ ...original.describe(), fields: copyOf(fields) }),
    hover: (text: string, offset: number) => withOwnHelp(original.hover(text, offset), fields),
  };
}

function copyOf(fields: Extended["fields"]): Extended["fields"] {
  return Object.fromEntries(Object.entries(fields).map(([pointer, settings]) => [pointer, { ...settings }]));
}

function withOwnHelp(hover: Hover | undefined, fields: Extended["fields"]): Hover | undefined {
  if (!hover) return undefined;
  const keys = pointerKeys(hover.pointer);
  const isHere = (steps: string[]) =>
    steps.length === keys.length && steps.every((step, index) => step === "*" || step === keys[index]);
  const helps = Object.entries(fields).flatMap(([pointer, { help }]) =>
    help && isHere(pointerKeys(pointer)) ? [help] : [],
  );
  return { ...hover, help: helps.at(-1) ?? hover.help };
}
