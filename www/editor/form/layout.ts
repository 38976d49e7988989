import type { Json, TypeDescription } from "plumbline-iac";
import { lineage, valueAt } from "../state/pointers.ts";
import type { MapRows } from "./map-rows.ts";
import type { Shelved } from "./shelf.ts";

/**
 * How the form is arranged, by pointer. Each choice is remembered until the next load,
 * so that nothing moves or closes under the user when a value is cleared or a problem cured.
 */
export class Layout {
  /** Groups that are open or shut. */
  readonly open = new Map<string, boolean>();
  /** Objects whose "more" is open, and long collections that show every row. */
  readonly expanded = new Set<string>();
  /** Fields and rows that stay in view although they would otherwise be hidden. */
  readonly pinned = new Set<string>();
  /** Fields that were drawn under an open "more". */
  readonly underMore = new Set<string>();
  /** Strings that are edited in a text area. */
  readonly multiline = new Set<string>();
  /** Lists that end with an item which is not written yet, with that item's index. */
  readonly blankItem = new Map<string, number>();
  /** The fields that are the columns of each list of one-line items. */
  readonly columns = new Map<string, (string | number)[]>();
  /** The member that each union shows. */
  readonly members = new Map<string, TypeDescription>();
  /** Of each pair of alternative fields, the one that was chosen. */
  readonly chosen = new Set<string>();
  /** The option that each choice shows, by the choice's id. */
  readonly picked = new Map<string, string>();
  /** What switching a choice has taken out of the text. */
  readonly shelf = new Map<string, Shelved>();
  /** Pairs of alternatives, and choices, of which several were set, by the first one's pointer. */
  readonly unpaired = new Set<string>();
  readonly maps = new Map<string, MapRows>();

  reveal(pointer: string): void {
    for (const place of lineage(pointer)) {
      this.open.set(place, true);
      this.pinned.add(place);
    }
  }

  /** The items of a list have moved, so what was chosen in one must not pass to another. */
  forgetChoicesIn(list: string): void {
    for (const places of [this.picked, this.shelf, this.columns]) {
      for (const pointer of places.keys()) if (pointer.startsWith(`${list}/`)) places.delete(pointer);
    }
  }

  /** Catches up with a text that has changed by other means. Half-written rows stay, unless their list item has gone. */
  followText(root: Json | undefined): void {
    const isLostItem = (pointer: string) => /\/\d+$/.test(pointer) && valueAt(root, pointer) === undefined;
    for (const pointer of this.shelf.keys()) if (lineage(pointer).some(isLostItem)) this.shelf.delete(pointer);
    for (const [pointer, rows] of this.maps) {
      if (lineage(pointer).some(isLostItem)) this.maps.delete(pointer);
      else rows.followText(valueAt(root, pointer));
    }
  }
}
