import { html, nothing } from "lit";
import { icon } from "../views/icons.ts";
import { singleClick } from "../views/single-click.ts";
import type { Form } from "./form.ts";
import { holdsFixedPart } from "./settings.ts";
import { nameOf, type Slot } from "./slot.ts";

/** What one member of a collection is called: `taint` for `taints`. */
export function singular(collection: Slot): string {
  const name = collection.field?.name ?? "";
  const { type } = collection;
  // An abbreviation such as `tls` is no plural.
  if (!/[aeiouy].*[^s]s$|[aeiouy]s$/i.test(name)) {
    if (type.kind === "map") return "entry";
    return name && type.kind === "list" && type.item.kind === "object" ? `${name} item` : "item";
  }
  return name.replace(/ies$/, "ys").replace(/(?<=ss|tus|ias|x|ch)es$|s$/, "");
}

export function addButton(collection: Slot, add: () => void): unknown {
  if (collection.locked) return nothing;
  return html`<button type="button" class="link" data-add=${collection.pointer} @click=${add}>${icon("add")}Add ${singular(collection)}</button>`;
}

export function removeButton(
  form: Form,
  slot: Slot,
  remove: () => void = () => form.unset(slot),
  name = nameOf(slot),
): unknown {
  if (slot.locked || !slot.parent || (slot.field && holdsFixedPart(slot))) return nothing;
  const { pointer } = slot.parent;
  const onClick = () => {
    remove();
    form.focus(slot.pointer, pointer);
    form.focusNext.unshift(`[data-add="${CSS.escape(pointer)}"]`);
  };
  return html`<button type="button" class="icon-button" title="Remove" aria-label="Remove ${name}" @click=${singleClick(onClick)}>${icon("remove")}</button>`;
}
