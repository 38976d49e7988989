/** The settings that `model.extend` gives to places in the form. */

import { type FieldSettings, type Json, pointerKeys } from "plumbline-iac";
import { isAbsent, member, unwrap } from "../state/values.ts";

/** Settings, with the steps that still lead to their place. */
export interface Pattern {
  steps: string[];
  settings: FieldSettings;
}

export function patternsOf(fields: Record<string, FieldSettings> = {}): Pattern[] {
  return Object.entries(fields).map(([pointer, settings]) => ({ steps: pointerKeys(pointer), settings }));
}

/** The settings of one member, and the patterns that go on inside it. */
export function descend(patterns: Pattern[], key: string | number): { settings: FieldSettings; patterns: Pattern[] } {
  const under = (step: string) => patterns.filter(({ steps }) => steps[0] === step);
  // What names the key comes later, and so overrides `*`.
  const matching = [...under("*"), ...under(String(key))].map((one) => ({ ...one, steps: one.steps.slice(1) }));
  return {
    settings: Object.assign({}, ...matching.filter(({ steps }) => steps.length === 0).map(({ settings }) => settings)),
    patterns: matching.filter(({ steps }) => steps.length > 0),
  };
}

/** Whether removing a value would take a hidden or read-only part with it. */
export function holdsFixedPart({ value, patterns }: { value: Json | undefined; patterns: Pattern[] }): boolean {
  if (patterns.length === 0 || typeof value !== "object" || value === null) return false;
  return Object.keys(value).some((key) => {
    const inner = { ...descend(patterns, key), value: unwrap(member(value, key)) };
    return !isAbsent(inner.value) && (inner.settings.hidden || inner.settings.readOnly || holdsFixedPart(inner));
  });
}
