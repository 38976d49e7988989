/** What `model.extend` takes. */
import type { Patch, Severity } from "../generated/types.cjs";
export interface Extension<Value = unknown> {
    /** They run beside the model's own, in every member that gives a verdict. */
    rules?: readonly OwnRule<Value>[];
    /** How the editor's form shows a field, by its pointer. The step `*` stands for every item of a list or entry of a map. */
    fields?: Readonly<Record<string, FieldSettings>>;
}
/** A rule of your own. */
export interface OwnRule<Value = unknown> {
    /** The `code` of its problems, such as `acme/cpu-ceiling`. */
    code: string;
    /** Default: `"error"`. */
    severity?: Severity;
    /** What the rule asks, in one line, for tools that list rules. */
    summary?: string;
    /**
     * Says what is wrong with a value, which has its defaults and its secrets in plain. If the function reads a part
     * that is unknown or malformed, it is stopped, and the report lists that part as unchecked.
     */
    check(value: Value): readonly Finding[];
}
export interface Finding {
    /** RFC 6901, from the start of the value. The place need not hold anything. */
    pointer: string;
    /** What is wrong. */
    message: string;
    /** What to do about it. */
    help?: string;
    /** The paths of its patches start at the value too. A `safe` fix may be applied unasked. */
    fix?: {
        title: string;
        patches: readonly Patch[];
        safe?: boolean;
    };
}
export interface FieldSettings {
    /** The form leaves the field out. It keeps its value, and a problem in it is still shown. */
    hidden?: boolean;
    /** The form shows the field, and cannot change it. */
    readOnly?: boolean;
    /** Stands in place of the field's name. */
    label?: string;
    /** Stands in place of the field's help. */
    help?: string;
}
/** What a model tells of a rule that `extend` gave it. */
export interface OwnRuleFacts {
    readonly code: string;
    readonly severity: Severity;
    readonly summary?: string;
}
