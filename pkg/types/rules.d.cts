/** The crate's registry of rules, as data. `tests/models/reference.rs` writes `rules.json`, and keeps it current. */
import type { ProblemCode, Severity } from "./generated/types.cjs";
/** What a problem's code means. */
export interface RuleManual {
    readonly code: ProblemCode | (string & {});
    /** The gravest that its problems have. */
    readonly severity: Severity;
    /** Whether an error's code is only a warning in some cases, which the manual names. */
    readonly sometimesWarning: boolean;
    /** One line of Markdown. */
    readonly summary: string;
    /** Markdown: the summary, the reason with its source, and a bad and a good example where a text can show them. */
    readonly manual: string;
}
/** Every problem code, in alphabetical order. Reading it needs no WebAssembly, and so no `init`. */
export declare const rules: readonly RuleManual[];
