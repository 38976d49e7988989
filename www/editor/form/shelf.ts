/** What switching a choice takes out of the text. It is kept, with its comments, until it is chosen again. */

import { html, nothing } from "lit";
import type { Json, Patch } from "plumbline-iac";
import { difference } from "../state/difference.ts";
import { valueAt } from "../state/pointers.ts";
import { equal, isAbsent, isObject, isUnknown, member } from "../state/values.ts";
import type { Choice } from "./choice.ts";
import type { Form } from "./form.ts";
import { holdsFixedPart } from "./settings.ts";
import { fieldSlots, nameOf, put, type Slot } from "./slot.ts";

export interface Shelved {
  value: Json;
  /** The whole text while it held the value. */
  text: string;
  /** It had comments or something that the user typed, and so is worth a word. */
  hadContent: boolean;
}

/** An expression cannot be written back from the form, so it is never taken out. */
export function canShelve(form: Form, slot: Slot): boolean {
  const holdsUnknown = (value: Json | undefined): boolean =>
    isUnknown(value) || (typeof value === "object" && value !== null && Object.values(value).some(holdsUnknown));
  const isComputed = form.session.shown.expressions?.some(({ pointer }) =>
    `${pointer}/`.startsWith(`${slot.pointer}/`),
  );
  return !slot.locked && !holdsFixedPart(slot) && !holdsUnknown(slot.value) && !isComputed;
}

/** Makes an option the one that is set, as one edit. Returns false if the text cannot take that. */
export function switchTo(form: Form, { members, options }: Choice, chosen: Slot): boolean {
  const memberOf = (option: Slot) => (members.includes(option) ? option : (option.parent ?? option));
  const draft = new Draft(form);
  const leaving = options.filter((option) => option !== chosen && draft.has(option));
  const idleMembers = members.filter((slot) => slot !== memberOf(chosen) && draft.has(slot));
  const removed = [...idleMembers, ...leaving.filter((option) => memberOf(option) === memberOf(chosen))];
  for (const option of leaving) draft.shelve(option, memberOf(option));

  const allMembers = members.filter((slot) => draft.has(slot));
  if (!draft.restoreText(chosen, memberOf(chosen), allMembers)) {
    const value = form.layout.shelf.get(chosen.pointer)?.value ?? (chosen.type.kind === "object" ? {} : undefined);
    // Adding first keeps the object from being empty on the way, which would lose its layout.
    if (value !== undefined && !draft.has(chosen)) draft.apply([put(draft.value, chosen, value)]);
    draft.remove(removed);
  }
  return draft.commit(chosen);
}

/** The fields that apply only for some values of this one. */
export function dependentsOf(form: Form, { parent, key }: Slot): Slot[] {
  if (parent?.type.kind !== "object") return [];
  const shape = form.shape(parent.type.shape);
  if (!shape.fields.some(({ when }) => when?.field === key)) return [];
  return fieldSlots(parent, shape).filter(({ field }) => field?.when?.field === key);
}

/** Sets a field such as a metric's `type`, and exchanges the fields that depend on it, as one edit. */
export function setSelector(form: Form, selector: Slot, value: Json): void {
  const draft = new Draft(form);
  const dependents = dependentsOf(form, selector);
  const isWanted = ({ field }: Slot) => field?.when?.value === value;
  const leaving = dependents.filter((slot) => !isWanted(slot) && draft.has(slot) && canShelve(form, slot));
  const coming = dependents.find((slot) => isWanted(slot) && !draft.has(slot));
  for (const slot of leaving) draft.shelve(slot, slot);
  draft.apply([put(draft.value, selector, value)]);
  draft.remove(leaving);
  const shelved = coming && form.layout.shelf.get(coming.pointer);
  if (coming && shelved && !draft.restoreText(coming, coming, []))
    draft.apply([put(draft.value, coming, shelved.value)]);
  draft.commit(coming);
}

export function shelfNotes(form: Form, slots: Slot[]): unknown {
  const names = slots
    .filter(({ pointer, value }) => isAbsent(value) && form.layout.shelf.get(pointer)?.hadContent)
    .map(nameOf);
  if (names.length === 0) return nothing;
  const [verb, it] = names.length > 1 ? ["were", "one"] : ["was", "it"];
  return html`
    <div class="notes shelved" role="status">
      <p class="muted"><code>${names.join(", ")}</code> ${verb} taken out of the text. Choose ${it} again, or undo, to bring it back.</p>
    </div>`;
}

/** Several changes to the text, which reach the session as one or not at all. */
class Draft {
  #form: Form;
  #edited: { text: string; problems: Form["problems"] };
  #shelved = new Map<string, Shelved>();

  constructor(form: Form) {
    form.session.pacer.flush();
    this.#form = form;
    this.#edited = { text: form.session.text, problems: [] };
  }

  get value(): Json | undefined {
    return this.#valueOf(this.#edited.text);
  }

  has({ pointer }: Slot): boolean {
    return valueAt(this.#form.session.inspection.value, pointer) !== undefined;
  }

  apply(patches: Patch[]): void {
    if (patches.length === 0 || this.#edited.problems.some(({ severity }) => severity === "error")) return;
    this.#edited = this.#form.session.lens.edit(this.#edited.text, patches);
  }

  remove(slots: Slot[]): void {
    this.apply(removals(slots));
  }

  /** `holder` is what leaves the text with the slot: itself, or the object that has nothing else. */
  shelve(slot: Slot, holder: Slot): void {
    const { text, inspection } = this.#form.session;
    // With its wrapper, if it is a secret.
    const value = member(valueAt(inspection.value, slot.parent?.pointer ?? ""), slot.key) ?? null;
    const { from, to } = difference(text, this.#without(text, [holder]));
    const isBlank = isAbsent(value) || value === "" || (isObject(value) && Object.keys(value).length === 0);
    this.#shelved.set(slot.pointer, { value, text, hadContent: !isBlank || /#|\/\//.test(text.slice(from, to)) });
  }

  /** Puts a shelved slot's own lines in the place of the `leaving`, if the text around them still allows that. */
  restoreText(slot: Slot, holder: Slot, leaving: Slot[]): boolean {
    const shelved = this.#form.layout.shelf.get(slot.pointer);
    if (!shelved) return false;
    const [then, now] = [this.#without(shelved.text, [holder]), this.#without(this.#edited.text, leaving)];
    const [lines, since] = [difference(then, shelved.text), difference(then, now)];
    const shift = since.to <= lines.from ? now.length - then.length : 0;
    const text = now.slice(0, lines.from + shift) + lines.insert + now.slice(lines.to + shift);
    const isSound =
      this.#without(text, [holder]) === now &&
      equal(valueAt(this.#valueOf(text), slot.pointer), valueAt(this.#valueOf(shelved.text), slot.pointer));
    if (isSound) this.#edited = { ...this.#edited, text };
    return isSound;
  }

  commit(restored: Slot | undefined): boolean {
    const { session, layout } = this.#form;
    if (!session.accept(this.#edited)) return false;
    this.#form.typing = undefined;
    if (restored) layout.shelf.delete(restored.pointer);
    for (const [pointer, shelved] of this.#shelved) layout.shelf.set(pointer, shelved);
    return true;
  }

  #without(text: string, slots: Slot[]): string {
    return slots.length === 0 ? text : this.#form.session.lens.edit(text, removals(slots)).text;
  }

  #valueOf(text: string): Json | undefined {
    const { session } = this.#form;
    return (text === session.text ? session.inspection : session.lens.inspect(text)).value;
  }
}

function removals(slots: Slot[]): Patch[] {
  return slots.map(({ pointer }) => ({ op: "remove", path: pointer }));
}
