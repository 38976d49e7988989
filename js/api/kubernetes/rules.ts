/** The small entry's rules, with those that only the large build reports. */

import { type RuleManual, rules as smallRules } from "../rules.ts";
import registry from "./rules.json" with { type: "json" };

/** Every problem code, in alphabetical order. Reading it needs no WebAssembly, and so no `init`. */
export const rules: readonly RuleManual[] = [...smallRules, ...(registry as RuleManual[])].sort((left, right) =>
  left.code < right.code ? -1 : 1,
);
