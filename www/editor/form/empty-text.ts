/** A required text that may be empty. An empty control usually means "not set", which such a field cannot be. */

import { edit, type FieldDescription } from "plumbline-iac";
import type { Form } from "./form.ts";
import { put, type Slot } from "./slot.ts";

/** A description does not say which texts may be empty, so the model is asked, once for each field. */
const answers = new WeakMap<FieldDescription, boolean>();

export function isRequiredButMayBeEmpty({ session }: Form, slot: Slot): boolean {
  const { field, type } = slot;
  const { model, text, document, inspection } = session;
  if (!field?.required || type.kind !== "string" || slot.locked || !inspection.readable) return false;
  if (!answers.has(field)) {
    const emptied = edit(text, [put(inspection.value, slot, "")], { document }).text;
    const isRefused = model
      .inspect(emptied, { document })
      .problems.some(
        (problem) =>
          problem.severity === "error" && problem.pointer === slot.pointer && (problem.document ?? 0) === document,
      );
    answers.set(field, !isRefused);
  }
  return answers.get(field) === true;
}
