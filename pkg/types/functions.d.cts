/** The functions that belong to no model. Their signatures are the crate's. */
import type * as crate from "./generated/crate.cjs";
import type { ModelName } from "./generated/types.cjs";
import { type Model } from "./model.cjs";
declare global {
    /** Lets these types compile in a project that leaves out the DOM's. */
    interface ParentNode {
    }
}
/** A value that is not computed yet, in Pulumi's own encoding. It may stand anywhere. */
export declare const unknown: typeof crate.unknown;
/** Marks a value as secret, in Pulumi's own encoding. It is checked, but never shown. */
export declare const secret: typeof crate.secret;
/** The smallest change to JSON or YAML text that applies the patches. Comments, order and quoting stay. */
export declare const edit: typeof crate.edit;
/** Any value as text, with exact integers, which YAML 1.1 and 1.2 readers read alike. */
export declare const stringify: typeof crate.stringify;
/** Replaces each secret in a text by an unknown, even where the text is broken. */
export declare const removeSecrets: typeof crate.removeSecrets;
/**
 * The text of a file's bytes, as every other call reads it: UTF-8, or UTF-16 with a byte order mark. The mark stays,
 * since offsets count it. Throws a `ValidationError` that names the line of a bad byte.
 */
export declare const decodeText: typeof crate.decode;
/** Reads an HTML form whose controls are named by pointer. */
export declare function readForm(model: Model | ModelName, form: ParentNode): ReturnType<typeof crate.readForm>;
/** Shows problems through a form's native validation. Returns those that match no control. */
export declare const reportToForm: typeof crate.reportToForm;
