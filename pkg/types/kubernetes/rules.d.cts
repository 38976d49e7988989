/** The small entry's rules, with those that only the large build reports. */
import { type RuleManual } from "../rules.cjs";
/** Every problem code, in alphabetical order. Reading it needs no WebAssembly, and so no `init`. */
export declare const rules: readonly RuleManual[];
