/** A slot that may hold one of several types shows one at a time, with a menu to change it. Any is such a union. */

import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import type { Json, TypeDescription } from "plumbline-iac";
import { isAbsent, isObject, isUnknown, member } from "../state/values.ts";
import type { Form } from "./form.ts";
import { typeName } from "./help.ts";
import { isContainerType, isIntegerOrText, nameOf, type Slot } from "./slot.ts";

export const ANY: TypeDescription = { kind: "any" };
const JSON_TYPES: TypeDescription[] = [
  { kind: "string" },
  { kind: "number" },
  { kind: "boolean" },
  { kind: "list", item: ANY },
  { kind: "map", item: ANY },
];

/** The slot with a single type, and the menu of the others if it has any. */
export function narrow(form: Form, slot: Slot): { slot: Slot; picker: unknown } {
  // In another model, digits may be meant as text.
  if (form.isKind && isIntegerOrText(slot.type)) return { slot, picker: nothing };
  const members = membersOf(slot.type);
  const type = members.length > 1 ? pick(form, slot, members) : members[0];
  if (!type || type === slot.type) return { slot, picker: nothing };

  const choose = (event: Event) => {
    const chosen = members[(event.target as HTMLSelectElement).selectedIndex] ?? type;
    form.layout.members.set(slot.pointer, chosen);
    form.layout.open.set(slot.pointer, true);
    const value = form.current(slot);
    if (!isAbsent(value)) form.set(slot, convert(form, value, chosen));
    form.focusNext = [`[data-type-of="${CSS.escape(slot.pointer)}"]`];
    form.listener.redraw();
  };
  const picker = html`
    <select class="picker" data-type-of=${slot.pointer} aria-label="Type of ${nameOf(slot)}" ?disabled=${slot.locked} @change=${choose}>
      ${members.map((member) => html`<option .selected=${live(member === type)}>${typeName(form, member)}</option>`)}
    </select>`;
  return { slot: { ...slot, type }, picker };
}

function membersOf(type: TypeDescription): TypeDescription[] {
  if (type.kind === "any" || type.kind === "unchecked") return JSON_TYPES;
  return type.kind === "union" ? type.members.flatMap(membersOf) : [type];
}

/** The member that fits the value best. The one on show stays while it fits as well, or is being typed in. */
function pick(form: Form, { pointer, value }: Slot, members: TypeDescription[]): TypeDescription | undefined {
  const shown = members.find((member) => member === form.layout.members.get(pointer));
  const settled = isAbsent(value) || isUnknown(value) || form.typing?.pointer === pointer;
  let best = shown ?? members[0];
  if (!best) return undefined;
  if (!settled && !(shown && !isContainerType(shown) && fit(form, shown, value) > 0)) {
    for (const member of members) if (fit(form, member, value) > fit(form, best, value)) best = member;
  }
  form.layout.members.set(pointer, best);
  return best;
}

/** How well a value fits a type: 0 for not at all, up to 2. */
function fit(form: Form, type: TypeDescription, value: Json): number {
  switch (type.kind) {
    case "enum":
      return type.choices.some((choice) => choice.value === value) ? 2 : 0;
    case "integer":
    case "number":
      return Number(typeof value === "number" || typeof value === "bigint");
    case "quantity":
      return Number(typeof value === "number" || typeof value === "string");
    case "list":
      return Number(Array.isArray(value));
    case "map":
      return Number(isObject(value));
    case "object": {
      if (!isObject(value)) return 0;
      const { fields } = form.shape(type.shape);
      const keys = Object.keys(value);
      const known = keys.filter((key) => fields.some((field) => field.name === key));
      const contradicted = constants(form, type).some(
        ([name, constant]) => (member(value, name) ?? constant) !== constant,
      );
      return contradicted ? 0.1 : (known.length + 1) / (keys.length + 1);
    }
    default:
      return Number(typeof value === type.kind);
  }
}

/** The fields that have one possible value, which is how the members of a union are told apart. */
function constants(form: Form, type: TypeDescription): [string, Json][] {
  const fields = type.kind === "object" ? form.shape(type.shape).fields : [];
  return fields.flatMap(({ name, type }) => {
    const [only, other] = type.kind === "enum" ? type.choices : [];
    return only && !other ? [[name, only.value]] : [];
  });
}

/** Keeps as much of a value as the new type can hold. */
function convert(form: Form, value: Json, type: TypeDescription): Json {
  const isScalar = typeof value !== "object";
  switch (type.kind) {
    case "object": {
      const kept = form.shape(type.shape).fields.map(({ name }) => [name, member(value, name)]);
      return Object.fromEntries([...kept.filter(([, value]) => value !== undefined), ...constants(form, type)]);
    }
    case "map":
      return isObject(value) ? value : {};
    case "list":
      return Array.isArray(value) ? value : value === "" ? [] : [value];
    case "boolean":
      return String(value) === "true";
    case "integer":
    case "number":
      return isScalar && /^-?(0|[1-9]\d*)(\.\d+)?$/.test(String(value)) ? { $number: String(value) } : 0;
    case "enum":
      return fit(form, type, value) > 0 ? value : (type.choices[0]?.value ?? "");
    default:
      return isScalar ? String(value) : "";
  }
}
