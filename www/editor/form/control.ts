/** The one control that edits a slot which does not open into others. */

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { type Json, secretGap, type TypeDescription } from "plumbline-iac";
import { isAbsent, isUnknown } from "../state/values.ts";
import { severityOf } from "../views/words.ts";
import { isRequiredButMayBeEmpty } from "./empty-text.ts";
import type { Form } from "./form.ts";
import { HELP_ID } from "./help.ts";
import { defaultOf, display, notesId } from "./notes.ts";
import { dependentsOf, setSelector } from "./shelf.ts";
import { fieldOf, isContainerType, isIntegerOrText, type Slot } from "./slot.ts";

/** `hint` stands in an empty control that has no label in view. */
export function control(form: Form, slot: Slot, label: string, hint?: string): TemplateResult {
  form.slots.set(slot.pointer, slot);
  const expression = form.expressionAt(slot.pointer);
  if (expression !== undefined) return expressionView(slot, label, expression);
  const choices = choicesOf(slot.type);
  if (choices && !slot.secret && isEditable(slot)) return menu(form, slot, label, choices, hint);
  return textControl(form, slot, label, hint);
}

/** A list where a string belongs, or the reverse, is shown as it is, and mended in the text or removed. */
export function isEditable({ type, value }: Slot): boolean {
  return !isContainerType(type) && (isAbsent(value) || typeof value !== "object");
}

function expressionView(slot: Slot, label: string, source: string): TemplateResult {
  return html`
    <textarea class="expression" name=${slot.pointer} id="control${slot.pointer}" rows=${Math.min(6, source.split("\n").length)} readonly
      aria-label=${label} aria-describedby=${describedBy(slot)} .value=${source}></textarea>`;
}

function choicesOf(type: TypeDescription): Json[] | undefined {
  if (type.kind === "boolean") return [true, false];
  return type.kind === "enum" ? type.choices.map(({ value }) => value).filter((value) => value !== "") : undefined;
}

function menu(form: Form, slot: Slot, label: string, choices: Json[], hint?: string): TemplateResult {
  const { value, pointer } = slot;
  const isUnset = isAbsent(value) || value === "";
  const options = isUnset || choices.includes(value) ? choices : [value, ...choices];
  const applied = defaultOf(form, slot);
  const choose = (event: Event) => {
    const choice = options[(event.target as HTMLSelectElement).selectedIndex - 1];
    if (choice !== undefined && dependentsOf(form, slot).length > 0) setSelector(form, slot, choice);
    else if (choice !== undefined) form.set(slot, choice);
    else if (slot.field) form.clear(slot);
    else form.set(slot, null);
  };
  const option = (choice: Json) => html`
    <option value=${display(choice)} .selected=${live(choice === value)}>${isUnknown(choice) ? "Not yet known" : display(choice)}</option>`;
  return html`
    <select name=${pointer} id="control${pointer}" class=${isUnset ? "unset" : nothing} ?disabled=${slot.locked}
      aria-label=${label} aria-describedby=${describedBy(slot)} aria-required=${slot.field?.required ? "true" : nothing}
      data-severity=${severityOf(form.problemsWithin(pointer)) ?? nothing} @change=${choose}>
      <option value="" .selected=${live(isUnset)}>${applied ? `${display(applied.value)} (default)` : hint ? `${hint}: not set` : "not set"}</option>
      ${options.map(option)}
    </select>`;
}

function textControl(form: Form, slot: Slot, label: string, hint?: string): TemplateResult {
  const { pointer, secret } = slot;
  const text = textOf(form, slot);
  const placeholder = placeholderOf(form, slot) ?? hint ?? nothing;
  const severity = severityOf(form.problemsWithin(pointer)) ?? nothing;
  const required = slot.field?.required ? "true" : nothing;
  const onInput = (event: Event) => type(form, slot, (event.target as HTMLInputElement).value);
  const onBlur = () => leave(form, slot);

  // An input drops line breaks without a word, so a string that has one never goes in an input that can change it.
  if (/[\r\n]/.test(text) || (fieldOf(slot)?.multiline && !secret)) form.layout.multiline.add(pointer);
  const locked = slot.locked || !isEditable(slot) || form.choosesModel(slot) || text.includes("\r");
  if (form.layout.multiline.has(pointer)) {
    return html`
      <textarea name=${pointer} id="control${pointer}" class=${secret ? "masked" : nothing} rows=${secret ? 1 : Math.min(8, text.split("\n").length)} ?readonly=${locked}
        aria-label=${label} aria-describedby=${describedBy(slot)} aria-required=${required} data-severity=${severity}
        placeholder=${placeholder} .value=${live(text)} @input=${onInput} @blur=${onBlur}></textarea>`;
  }
  return html`
    <span class="text-box">
      <input name=${pointer} id="control${pointer}" type=${secret ? "password" : "text"} ?readonly=${locked}
        autocomplete=${secret ? "new-password" : nothing}
        aria-label=${label} aria-describedby=${describedBy(slot)} aria-required=${required} data-severity=${severity}
        placeholder=${placeholder} .value=${live(text)} @input=${onInput} @blur=${onBlur} />
    </span>`;
}

function placeholderOf(form: Form, slot: Slot): string | undefined {
  if (isUnknown(slot.value)) return "Not yet known";
  if (slot.value === secretGap) return "Taken out. Type it again";
  // It would look like a row that is not written yet.
  if (slot.value === "" && typeof slot.key === "number") return '"" (empty)';
  const applied = defaultOf(form, slot);
  return applied && display(applied.value, slot.secret);
}

function describedBy({ pointer }: Slot): string {
  return `${notesId(pointer)} ${HELP_ID}`;
}

function textOf(form: Form, { pointer, value, secret }: Slot): string {
  if (form.typing?.pointer === pointer) return form.typing.text;
  // Masked, the word for a gap would pass for a password, and be typed into.
  if (isAbsent(value) || isUnknown(value) || value === secretGap) return "";
  return form.spellingAt(pointer) ?? display(value, secret && typeof value === "object");
}

export function type(form: Form, slot: Slot, text: string): void {
  form.typing = { pointer: slot.pointer, text };
  // A file's mode, which ends at 0777, is typed in octal. Written in decimal, it means the same to every reader.
  const isMode = slot.field?.max === 0o777 && /^0[0-7]+$/.test(text);
  form.session.pace(() => form.retype(slot, isMode ? Number.parseInt(text, 8) : valueFromText(slot.type, text)));
}

/** A cleared field keeps its line and comment while the user may still be retyping it, and goes when they leave. */
function leave(form: Form, slot: Slot): void {
  form.session.pacer.flush();
  if (form.typing?.pointer !== slot.pointer) return;
  const cleared = form.typing.text === "";
  form.typing = undefined;
  if (cleared && slot.field && !isRequiredButMayBeEmpty(form, slot)) form.clear(slot, slot.pointer);
  form.listener.redraw();
}

/** What typed text stands for. Text that does not fit the type is written as a string, for the model to report. */
export function valueFromText(type: TypeDescription, text: string): Json {
  const choice = choicesOf(type)?.find((choice) => String(choice) === text);
  if (choice !== undefined) return choice;
  if (isIntegerOrText(type)) return /^-?(0|[1-9]\d*)$/.test(text) ? { $number: text } : text;
  if (type.kind !== "integer" && type.kind !== "number") return text;
  if (text.trim() === "") return null;
  const number = text
    .trim()
    .replace(/^(-?)\./, "$10.")
    .replace(/^(-?\d+)\.$/, "$1");
  return /^-?(0|[1-9]\d*)(\.\d+)?(e[-+]?\d+)?$/i.test(number) ? { $number: number } : text;
}
