/** What is said under a field: its problems, and its default. */

import { html, nothing, type TemplateResult } from "lit";
import type { Applied, Json, Problem } from "plumbline-iac";
import { jsonLine, MASK } from "../preview/json-lines.ts";
import { isAbsent, isRealDefault, isUnknown } from "../state/values.ts";
import { fixButton, problemView } from "../views/problem.ts";
import { isRequiredButMayBeEmpty } from "./empty-text.ts";
import type { Form } from "./form.ts";
import { isBranch, nameOf, type Slot } from "./slot.ts";

export function notesId(pointer: string): string {
  return `notes${pointer.replace(/\s/g, "_")}`;
}

export function display(value: Json, secret = false): string {
  if (secret) return MASK;
  return typeof value === "string" ? value : jsonLine(value);
}

/** The default that an empty slot would get, unless it only stands for "not set". */
export function defaultOf(form: Form, slot: Slot): Applied | undefined {
  const applied = isAbsent(slot.value) ? form.defaultAt(slot.pointer) : undefined;
  return applied && isRealDefault(applied) ? applied : undefined;
}

export function notes(
  form: Form,
  slot: Slot,
  problems = form.problemsWithin(slot.pointer),
  { withDefault = true } = {},
): unknown {
  const applied = withDefault ? defaultOf(form, slot) : undefined;
  const computed = computedNote(form, slot);
  if (problems.length === 0 && !applied && computed === nothing) return nothing;
  return html`
    <div class="notes" id=${notesId(slot.pointer)}>
      ${problems.map((problem) => problemNote(form, slot, problem))}
      ${applied ? defaultNote(form, slot, applied) : nothing}
      ${computed}
    </div>`;
}

function computedNote(form: Form, slot: Slot): unknown {
  const { pointer, value } = slot;
  if (form.choosesModel(slot) && pointer === form.focused) return html`<p class="muted">Edit it in the text.</p>`;
  const expression = form.expressionAt(pointer);
  if (expression === undefined) {
    return isUnknown(value) ? html`<p class="muted">Not yet known, so it is not checked.</p>` : nothing;
  }
  return isUnknown(value)
    ? html`<p class="muted">An expression. Edit it in the text.</p>`
    : html`<p class="muted">An expression adds to this. Edit it in the text: <code>${expression.split("\n")[0]}</code></p>`;
}

/** The notes of a group, whose members show their own. */
export function ownProblems(form: Form, slot: Slot, options?: { withDefault: boolean }): unknown {
  const own = form.problemsWithin(slot.pointer).filter((problem) => problem.pointer === slot.pointer);
  return notes(form, slot, own, options);
}

/** All that is shown of a hidden field. */
export function hiddenProblems(form: Form, slot: Slot, label: string): unknown {
  const problems = form.problemsWithin(slot.pointer);
  if (problems.length === 0) return nothing;
  return html`
    <div class="notes" data-pointer=${slot.pointer} tabindex="-1">
      <p class="muted">In ${label}, which this form does not show:</p>
      ${problems.map((problem) => problemView(problem))}
    </div>`;
}

function problemNote(form: Form, slot: Slot, problem: Problem): TemplateResult {
  const fix = () => {
    form.session.fix(problem);
    form.focus(slot.pointer, slot.parent?.pointer ?? "");
  };
  return problemView(
    problem,
    form.session.readonly || slot.fixed ? nothing : [fixButton(problem, fix), leaveEmptyButton(form, slot)],
  );
}

function leaveEmptyButton(form: Form, slot: Slot): unknown {
  if (!isAbsent(slot.value) || !isRequiredButMayBeEmpty(form, slot)) return nothing;
  const write = () => {
    form.set(slot, "");
    form.focus(slot.pointer);
  };
  return html`<button type="button" class="fix" aria-label="Leave ${nameOf(slot)} empty" @click=${write}>Leave empty</button>`;
}

function defaultNote(form: Form, slot: Slot, { value, reason }: Applied): TemplateResult {
  const write = () => {
    form.set(slot, value);
    form.focus(slot.pointer);
  };
  const button = html`<button type="button" class="link" aria-label="Write default for ${nameOf(slot)}" @click=${write}>Write default</button>`;
  return html`
    <p class="default muted">
      ${isBranch(slot) ? html`Default <code>${display(value, slot.secret)}</code>:` : nothing} ${reason} ${slot.locked ? nothing : button}
    </p>`;
}
