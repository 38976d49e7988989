import type { Json, TypeDescription } from "plumbline-iac";
import { lineage, valueAt } from "../state/pointers.ts";
import type { MapRows } from "./map-rows.ts";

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
  /** The member that each union shows. */
  readonly members = new Map<string, TypeDescription>();
  /** Of each pair of alternative fields, the one that was chosen. */
  readonly chosen = new Set<string>();
  /** Pairs of alternatives that were both set, by the first one's pointer. */
  readonly unpaired = new Set<string>();
  readonly maps = new Map<string, MapRows>();

  reveal(pointer: string): void {
    for (const place of lineage(pointer)) {
      this.open.set(place, true);
      this.pinned.add(place);
    }
  }

  /** Catches up with a text that has changed by other means. Half-written rows stay, unless their list item has gone. */
  followText(root: Json | undefined): void {
    const isLostItem = (pointer: string) => /\/\d+$/.test(pointer) && valueAt(root, pointer) === undefined;
    for (const [pointer, rows] of this.maps) {
      if (lineage(pointer).some(isLostItem)) this.maps.delete(pointer);
      else rows.followText(valueAt(root, pointer));
    }
  }
}
