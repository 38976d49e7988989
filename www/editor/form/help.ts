import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { FieldDescription, TypeDescription } from "plumbline-iac";
import type { Form } from "./form.ts";
import { fieldOf } from "./slot.ts";

export const HELP_ID = "help";

/** Help for the focused field. It has a place of its own, so that showing it moves no row. */
export function helpBar(form: Form): TemplateResult {
  // Rows record their slots only as they are put on the page, so the lookup must wait until then too.
  return html`<div class="help-bar" id=${HELP_ID} role="note" tabindex="0">${guard([{}], () => help(form))}</div>`;
}

function help(form: Form): TemplateResult {
  const slot = form.focused === undefined ? undefined : form.slots.get(form.focused);
  const field = slot && fieldOf(slot);
  const choices = slot?.type.kind === "enum" && !slot.secret ? slot.type.choices : [];
  const choice = choices.find(({ value }) => value === slot?.value);
  return slot && field
    ? html`
        <code>${field.name}</code> <span class="muted">${facts(form, field)}</span>
        <p>${slot.settings.help ?? field.help} ${choice?.help ? `${choice.value}: ${choice.help}` : nothing}</p>`
    : html`<span class="muted">${form.shape(0).help || "Help for a field appears here."}</span>`;
}

export function typeName(form: Form, type: TypeDescription): string {
  switch (type.kind) {
    case "object":
      return form.shape(type.shape).name;
    case "list":
    case "map":
      return type.item.kind === "any" ? type.kind : `${type.kind} of ${typeName(form, type.item)}`;
    case "union":
      return type.members.map((member) => typeName(form, member)).join(" or ");
    case "enum":
      return "choice";
    default:
      return type.kind;
  }
}

function facts(form: Form, { type, required, readOnly, unit, min, max, deprecated }: FieldDescription): string {
  return [
    typeName(form, type),
    unit,
    min !== undefined && `at least ${min}`,
    max !== undefined && `at most ${max}`,
    required && "required",
    readOnly && "set by the system",
    deprecated !== undefined && "deprecated",
  ]
    .filter(Boolean)
    .join(" · ");
}
