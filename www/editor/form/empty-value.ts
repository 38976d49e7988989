/**
 * In Kubernetes an empty value may say something that absence does not: the selector `{}` chooses everything, and the
 * API group `""` is the core one. Empty controls cannot tell the two apart, so a note does.
 */

import { html, nothing } from "lit";
import type { Json } from "plumbline-iac";
import { equal } from "../state/values.ts";
import type { Form } from "./form.ts";
import type { Slot } from "./slot.ts";

export function emptyValueNote(form: Form, slot: Slot, label: string): unknown {
  const empty = form.serverAddsDefaults ? emptyValueOf(form, slot) : undefined;
  if (empty === undefined) return nothing;
  const text = JSON.stringify(empty);
  if (empty !== "" && equal(slot.value, empty)) {
    return html`<div class="notes"><p class="muted">Written as <code>${text}</code>.</p></div>`;
  }
  if (slot.value !== undefined || slot.locked) return nothing;
  const write = () => {
    form.set(slot, empty);
    form.focus(slot.pointer);
  };
  return html`
    <div class="notes">
      <p class="default muted">Not written. <button type="button" class="link" aria-label="Write ${label} as ${text}" @click=${write}>Write it as ${text}</button></p>
    </div>`;
}

/** For a text in a list, and for an object that is nothing but optional conditions. */
function emptyValueOf(form: Form, { type, key, field }: Slot): Json | undefined {
  if (type.kind === "string") return typeof key === "number" ? "" : undefined;
  if (type.kind !== "object" || field?.required) return undefined;
  const { fields } = form.shape(type.shape);
  const areConditions = fields.every(
    ({ type, required, usualKeys }) => ["list", "map"].includes(type.kind) && !required && !usualKeys,
  );
  return areConditions ? {} : undefined;
}
