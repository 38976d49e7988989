/** The functions that belong to no model. Their signatures are the crate's. */

import { pack } from "./fast-lane.ts";
import type * as crate from "./generated/crate.js";
import type { ModelName } from "./generated/types.ts";
import { call } from "./instance.ts";
import { crateArgument, type Model } from "./model.ts";

declare global {
  /** Lets these types compile in a project that leaves out the DOM's. */
  interface ParentNode {}
}

/** A value that is not computed yet, in Pulumi's own encoding. It may stand anywhere. */
export const unknown: typeof crate.unknown = () => call((crate) => crate.unknown());

/** Marks a value as secret, in Pulumi's own encoding. It is checked, but never shown. */
export const secret: typeof crate.secret = (value) => call((crate) => crate.secret(value));

/** The smallest change to JSON or YAML text that applies the patches. Comments, order and quoting stay. */
export const edit: typeof crate.edit = (text, patches, options) =>
  call((crate) => crate.edit(text, pack(patches), options));

/** Any value as text, with exact integers, which YAML 1.1 and 1.2 readers read alike. */
export const stringify: typeof crate.stringify = (value, format) =>
  call((crate) => crate.stringify(pack(value), format));

/** Replaces each secret in a text by an unknown, even where the text is broken. */
export const removeSecrets: typeof crate.removeSecrets = (text) => call((crate) => crate.removeSecrets(text));

/**
 * The text of a file's bytes, as every other call reads it: UTF-8, or UTF-16 with a byte order mark. The mark stays,
 * since offsets count it. Throws a `ValidationError` that names the line of a bad byte.
 */
export const decodeText: typeof crate.decode = (bytes) => call((crate) => crate.decode(bytes));

/** Reads an HTML form whose controls are named by pointer. */
export function readForm(model: Model | ModelName, form: ParentNode): ReturnType<typeof crate.readForm> {
  return call((crate) => crate.readForm(crateArgument(model), form));
}

/** Shows problems through a form's native validation. Returns those that match no control. */
export const reportToForm: typeof crate.reportToForm = (form, problems) =>
  call((crate) => crate.reportToForm(form, problems));
