/** Fields of which only one may be set, such as a volume's sources, as one menu and the chosen field. */

import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { isAbsent } from "../state/values.ts";
import { removeButton } from "./buttons.ts";
import { control, isEditable } from "./control.ts";
import { fieldView, groupBody } from "./field.ts";
import type { Form } from "./form.ts";
import { HELP_ID } from "./help.ts";
import { notes, ownProblems } from "./notes.ts";
import { canShelve, shelfNotes, switchTo } from "./shelf.ts";
import { fieldSlots, isBranch, nameOf, type Slot } from "./slot.ts";

export interface Choice {
  name: string;
  /** Tells it from every other choice in the form. */
  id: string;
  members: [Slot, ...Slot[]];
  /** The members. One that is nothing but a choice itself, as `valueFrom` is, gives its own in its place. */
  options: Slot[];
  /** The option on show, set or not. */
  shown: Slot | undefined;
  /** Several are set, or one is in a state that a menu cannot show. Each is then a field of its own. */
  isTangled: boolean;
}

export function choicesIn(form: Form, slots: Slot[]): Choice[] {
  const names = new Set(slots.flatMap(({ field }) => field?.oneOf ?? []));
  return [...names].flatMap((name) => {
    const all = slots.filter(({ field }) => field?.oneOf === name);
    const [first, ...others] = all.filter(({ hidden }) => !hidden);
    // The choice has been made for the user.
    if (!first || all.some(({ hidden, value }) => hidden && !isAbsent(value))) return [];
    return [makeChoice(form, name, [first, ...others])];
  });
}

function makeChoice(form: Form, name: string, members: Choice["members"]): Choice {
  const { picked, unpaired } = form.layout;
  const id = members[0].pointer;
  const options = members.flatMap((member) => innerOptions(form, member) ?? [member]);
  const written = options.filter(({ value }) => !isAbsent(value));
  // A server takes an empty text for none.
  const set = written.length > 1 ? written.filter(({ value }) => value !== "") : written;
  // They become one menu again only when the user is typing in none of them.
  const isBeingTyped = options.some(({ pointer }) => pointer === form.typing?.pointer);
  if (set.length > 1) unpaired.add(id);
  else if (!isBeingTyped) unpaired.delete(id);

  const shown =
    set[0] ??
    options.find(({ pointer }) => pointer === picked.get(id)) ??
    options.find((option) => option.field?.primary && canStandUnwritten(form, option));
  if (set[0]) picked.set(id, set[0].pointer);
  return { name, id, members, options, shown, isTangled: unpaired.has(id) };
}

function innerOptions(form: Form, member: Slot): Slot[] | undefined {
  if (member.type.kind !== "object" || !isBranch(member)) return undefined;
  const inner = fieldSlots(member, form.shape(member.type.shape));
  const name = inner[0]?.field?.oneOf;
  const isOneChoice = name !== undefined && inner.every(({ field }) => field?.oneOf === name);
  const isOffered = (key: string) => inner.some((slot) => slot.key === key && !slot.hidden);
  return isOneChoice && Object.keys(member.value ?? {}).every(isOffered)
    ? inner.filter(({ hidden }) => !hidden)
    : undefined;
}

/** An object that is complete when empty must be chosen, or the menu would show what the text does not say. */
function canStandUnwritten(form: Form, { type, pointer }: Slot): boolean {
  if (type.kind !== "object" || form.defaultAt(pointer)) return true;
  return form.shape(type.shape).fields.some(({ required, primary }) => required || primary);
}

export function choiceView(form: Form, choice: Choice, label: string): unknown {
  if (choice.isTangled) return tangledView(form, choice);
  const controls = [choiceMenu(form, choice, label), chosenControl(form, choice, label)];
  return html`
    <div class="field choice" data-choice=${choice.id}>
      <label for="choice${choice.id}" title=${label}>${label}</label>
      <div class="controls">${controls}</div>
    </div>
    ${chosenBody(form, choice)}`;
}

export function tangledView(form: Form, { options, members }: Choice): unknown {
  const isShown = ({ value, pointer }: Slot) => !isAbsent(value) || pointer === form.focused;
  const draw = (slot: Slot) => {
    const hasOwnButton = slot.type.kind === "object" && isBranch(slot);
    return fieldView(form, slot, undefined, hasOwnButton ? {} : { actions: removeButton(form, slot) });
  };
  const others = [...new Set([...members, ...options])].filter((slot) => !options.includes(slot) || !isShown(slot));
  return [options.filter(isShown).map(draw), others.map((slot) => problemsOfIdle(form, slot))];
}

export function choiceMenu(form: Form, choice: Choice, label: string): unknown {
  const { id, options, shown } = choice;
  if (shown) form.slots.set(shown.pointer, shown);
  const choose = (event: Event) => {
    const chosen = options.find(({ key }) => key === (event.target as HTMLSelectElement).value);
    if (chosen && switchTo(form, choice, chosen)) {
      form.layout.picked.set(id, chosen.pointer);
      form.focused = chosen.pointer;
    }
    form.listener.redraw();
  };
  const option = (slot: Slot) => html`
    <option value=${slot.key} ?disabled=${slot.locked} .selected=${live(slot === shown)}>${nameOf(slot)}${slot.field?.deprecated ? " (deprecated)" : ""}</option>`;
  return html`
    <select id="choice${id}" class="choice-menu ${shown ? "" : "unset"}" data-pointer=${shown?.pointer ?? id} aria-label=${label}
      aria-describedby=${HELP_ID} ?disabled=${shown ? !canShelve(form, shown) : options.every(({ locked }) => locked)} @change=${choose}>
      <option value="" hidden disabled .selected=${live(!shown)}>not set</option>
      ${options.map(option)}
    </select>`;
}

/** The control of a chosen option that takes one line. */
export function chosenControl(form: Form, { shown }: Choice, label: string): unknown {
  if (!shown || isBranch(shown)) return nothing;
  return [control(form, shown, `${label} ${nameOf(shown)}`), isEditable(shown) ? nothing : removeButton(form, shown)];
}

/** What goes beneath the menu: the fields of a chosen object, and every problem of the choice. */
export function chosenBody(form: Form, choice: Choice): unknown {
  const { shown, members, options } = choice;
  const idle = [...new Set([...members, ...options])].filter((slot) => slot !== shown);
  const own = !shown
    ? nothing
    : isBranch(shown)
      ? html`<div class="group-body" role="group" aria-label=${nameOf(shown)}>${ownProblems(form, shown)}${groupBody(form, shown)}</div>`
      : notes(form, shown);
  return [shelfNotes(form, options), idle.map((slot) => problemsOfIdle(form, slot, options.includes(slot))), own];
}

/** A server may report a missing choice at any of its members. */
function problemsOfIdle(form: Form, slot: Slot, isOption = isAbsent(slot.value)): unknown {
  const problems = form.problemsWithin(slot.pointer).filter(({ pointer }) => isOption || pointer === slot.pointer);
  return problems.length > 0 ? html`<div data-pointer=${slot.pointer}>${notes(form, slot, problems)}</div>` : nothing;
}
