/** Two fields of which only one may be set, such as a fixed number or a percentage, as one control. */

import { html } from "lit";
import { live } from "lit/directives/live.js";
import type { Patch } from "plumbline-iac";
import { isAbsent, isZero } from "../state/values.ts";
import { control } from "./control.ts";
import { fieldView, line } from "./field.ts";
import type { Form } from "./form.ts";
import { notes } from "./notes.ts";
import type { Slot } from "./slot.ts";

export function alternativesView(form: Form, first: Slot, second: Slot): unknown {
  const pair = [first, second];
  // Both are set, which is a fault that the user must be able to see and mend.
  const { chosen, unpaired } = form.layout;
  if (pair.every(({ value }) => !isZero(value))) unpaired.add(first.pointer);
  // They become one control again only when the user is in neither.
  else if (!pair.some(({ pointer }) => pointer === form.focused)) unpaired.delete(first.pointer);
  if (unpaired.has(first.pointer)) return pair.map((slot) => fieldView(form, slot));

  const active =
    pair.find(({ value }) => !isZero(value)) ??
    pair.find(({ pointer }) => chosen.has(pointer)) ??
    pair.find(({ value }) => !isAbsent(value)) ??
    first;
  const idle = active === first ? second : first;
  chosen.add(active.pointer);
  chosen.delete(idle.pointer);

  const swap = () => {
    chosen.add(idle.pointer);
    chosen.delete(active.pointer);
    const patches: Patch[] = [];
    if (form.current(active) !== undefined) {
      if (form.current(idle) !== undefined) patches.push({ op: "remove", path: idle.pointer });
      patches.push({ op: "move", from: active.pointer, path: idle.pointer });
    }
    form.patch(patches);
  };
  const stem = commonStem(String(first.key), String(second.key));
  const label = active.settings.label ?? (stem || "amount");
  const option = (slot: Slot) =>
    html`<option .selected=${live(slot === active)}>${String(slot.key).slice(stem.length).toLowerCase()}</option>`;
  const menu = html`<select class="picker" aria-label="Kind of ${label}" ?disabled=${active.locked || idle.locked} @change=${swap}>${pair.map(option)}</select>`;
  const problems = pair.flatMap(({ pointer }) => form.problemsWithin(pointer));
  return line(active, label, [control(form, active, label), menu], notes(form, active, problems));
}

/** `maxSurge`, for `maxSurgeFixed` and `maxSurgePercent`. */
function commonStem(a: string, b: string): string {
  const stem = a.replace(/[A-Z]?[a-z]*$/, "");
  return b.startsWith(stem) ? stem : "";
}
