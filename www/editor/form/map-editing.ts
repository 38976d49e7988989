import type { Json, Patch, TypeDescription } from "plumbline-iac";
import type { Comments } from "../state/comments.ts";
import { childPointer } from "../state/pointers.ts";
import { isObject, member } from "../state/values.ts";
import { LONG } from "./collection.ts";
import { valueFromText } from "./control.ts";
import type { Form } from "./form.ts";
import { type MapRow, MapRows } from "./map-rows.ts";
import { readData, underHeading } from "./pasted-data.ts";
import { pastedRows, readEntry } from "./shorthand.ts";
import { childSlot, put, type Slot } from "./slot.ts";

/** The edits that the rows of one map can make. A key is never written over another. */
export class MapEditing {
  readonly rows: MapRows;
  readonly itemType: TypeDescription;
  #form: Form;
  #map: Slot;

  constructor(form: Form, map: Slot) {
    this.#form = form;
    this.#map = map;
    this.itemType = "item" in map.type ? map.type.item : map.type;
    this.rows = form.layout.maps.get(map.pointer) ?? new MapRows(map.pointer);
    form.layout.maps.set(map.pointer, this.rows);
  }

  slot(key: string): Slot {
    return childSlot(this.#map, key, this.itemType);
  }

  add(): void {
    const form = this.#form;
    const blank =
      this.rows.rows.find((row) => row.key === undefined && !this.rows.problemOf(row)) ?? this.rows.append();
    form.layout.open.set(this.#map.pointer, true);
    form.focusNext = [`[data-row="${blank.id}"]`];
    form.listener.redraw();
  }

  rename(row: MapRow, key: string): void {
    const wasTaken = row.takenKey !== undefined;
    const isTaken = key !== row.key && this.#has(key);
    row.takenKey = isTaken ? key : undefined;
    row.isFreed = false;
    this.#write(row, isTaken || (key === "" && row.settledKey === undefined) ? row.settledKey : key);
    if (isTaken || wasTaken) this.#form.listener.changed();
    this.#form.listener.redraw();
  }

  /** The user has left a key. If that freed one which another row was waiting for, that row is written. */
  settle(row: MapRow): void {
    row.settledKey = row.key;
    for (const waiting of this.rows.rows) {
      if (waiting.takenKey !== undefined && !this.#has(waiting.takenKey)) {
        this.rename(waiting, waiting.takenKey);
        waiting.settledKey = waiting.key;
      }
    }
  }

  hold(row: MapRow, text: string): void {
    row.held = text;
    this.#form.listener.changed();
    this.#form.listener.redraw();
  }

  remove(row: MapRow): void {
    if (row.key !== undefined && !this.#form.unset(this.slot(row.key))) return;
    this.rows.delete(row);
    if (this.rows.problemOf(row)) this.#form.listener.changed();
    this.settle(row);
  }

  /** Adds a row for each pasted entry, beginning with `at` if that is blank. Returns false for a mere key. */
  paste(at: MapRow, pasted: string): boolean {
    const entries = entriesIn(pasted);
    if (entries.length < 2 && entries[0]?.value === undefined) return false;
    const form = this.#form;
    this.settle(at);
    const written = new Map<string, Json>();
    const comments = entries.map(({ key, value, above, beside }, index) => {
      const row = index === 0 && at.key === undefined ? at : this.rows.append();
      const text = value ?? row.held ?? "";
      const isTaken = this.#has(key) || written.has(key);
      Object.assign(
        row,
        isTaken ? { takenKey: key, isFreed: false, held: text } : { key, settledKey: key, takenKey: undefined },
      );
      if (!isTaken) written.set(key, valueFromText(this.itemType, text));
      if (index < LONG) form.layout.pinned.add(childPointer(this.#map.pointer, key));
      return { above, beside, pointer: isTaken ? undefined : this.slot(key).pointer };
    });
    form.session.keepingComments(comments, () => {
      if (!form.current(this.#map)) form.set(this.#map, Object.fromEntries(written));
      else form.patch(Array.from(written, ([key, value]) => ({ op: "add", path: this.slot(key).pointer, value })));
    });
    if (written.size === 0) form.listener.changed();
    return true;
  }

  #has(key: string): boolean {
    return member(this.#form.current(this.#map), key) !== undefined;
  }

  /** Puts the row in the text under `key`. Its settled key gives back the text from before the retyping. */
  #write(row: MapRow, key: string | undefined): void {
    if (key === row.key) return;
    const form = this.#form;
    const { id, settledKey } = row;
    const to = this.slot(key ?? "");
    const patchesFor = (start: Json | undefined): Patch[] => {
      if (key === settledKey) return [];
      if (settledKey === undefined) return [put(start, to, this.#valueFor(row))];
      return [{ op: "move", from: this.slot(settledKey).pointer, path: to.pointer }];
    };
    if (!form.session.retype({ place: `row ${id} ${settledKey}`, patchesFor })) return;
    row.key = key;
    if (key === undefined) return;
    form.layout.pinned.add(to.pointer);
    form.focused = to.pointer;
  }

  #valueFor({ held = "" }: MapRow): Json {
    const { kind } = this.itemType;
    if (kind === "list") return [];
    return kind === "object" || kind === "map" ? {} : valueFromText(this.itemType, held);
  }
}

function entriesIn(pasted: string): (Comments & { key: string; value: string | undefined })[] {
  const data = readData(pasted);
  const { value, parts = [] } = data ? underHeading(data) : {};
  // YAML would read `note=to do: this` as an entry too.
  const isMap =
    isObject(value) &&
    parts.every(({ key, text, value }) => !/[=\t]/.test(key) && (text !== undefined || value === null));
  if (isMap) return parts.map(({ key, text = "", above, beside }) => ({ key, value: text, above, beside }));
  return pastedRows(pasted, true).map(({ text, above, beside }) => {
    const [key, value] = readEntry(text);
    return { key, value, above, beside };
  });
}
