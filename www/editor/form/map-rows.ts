import type { Json, Problem } from "plumbline-iac";
import { childPointer } from "../state/pointers.ts";
import { member } from "../state/values.ts";

/** One row of a map. It keeps its identity and its place while its key is retyped. */
export interface MapRow {
  readonly id: number;
  /** The row's key in the text; absent for a new row that is not written yet. */
  key?: string | undefined;
  /** The key before the present retyping began, to which the text returns if the new one is taken. */
  settledKey?: string | undefined;
  /** A key that cannot be written, because another row has it. */
  takenKey?: string | undefined;
  /** An edit to the text has freed `takenKey`. The row waits for the user, who may still be typing there. */
  isFreed?: boolean;
  /** The value of a row that is not written. */
  held?: string | undefined;
  place?: { key: string; pointer: string };
  /** The id of the `RowBlock` that it is drawn in. */
  block?: number;
}

let nextId = 0;

export class MapRows {
  rows: MapRow[] = [];
  #pointer: string;
  #keepsOrder = false;

  constructor(pointer: string) {
    this.#pointer = pointer;
  }

  get hasUnwritten(): boolean {
    return this.rows.some((row) => row.key === undefined);
  }

  /** Remembered, because every keystroke asks it of every row. */
  pointerOf(row: MapRow): string | undefined {
    if (row.key === undefined) return undefined;
    if (row.place?.key !== row.key) row.place = { key: row.key, pointer: childPointer(this.#pointer, row.key) };
    return row.place.pointer;
  }

  append(): MapRow {
    const row = { id: nextId++ };
    this.rows.push(row);
    return row;
  }

  delete(row: MapRow): void {
    this.rows = this.rows.filter((other) => other !== row);
  }

  /** Drops the rows that have left the text, and takes the text's order at the next `match`. */
  followText(map: Json | undefined): void {
    const has = (key: string) => member(map, key) !== undefined;
    this.rows = this.rows.filter(({ key }) => key === undefined || has(key));
    for (const row of this.rows) {
      row.settledKey = row.key;
      row.isFreed = row.takenKey !== undefined && !has(row.takenKey);
    }
    this.#keepsOrder = false;
  }

  /** Gives each key a row. JavaScript moves a key such as "1" to the front, so the form's own edits do not reorder. */
  match(keys: string[]): void {
    if (keys.length === this.rows.length && keys.every((key, index) => this.rows[index]?.key === key)) {
      this.#keepsOrder = true;
      return;
    }
    const known = new Map(this.rows.map((row) => [row.key, row]));
    const inText = new Set(keys);
    const rowFor = (key: string) => known.get(key) ?? { id: nextId++, key, settledKey: key };
    const kept = this.rows.filter(({ key }) => key === undefined || (this.#keepsOrder && inText.has(key)));
    this.rows = this.#keepsOrder
      ? [...kept, ...keys.filter((key) => !known.has(key)).map(rowFor)]
      : [...keys.map(rowFor), ...kept];
    this.#keepsOrder = true;
  }

  problemOf({ key, takenKey, isFreed, held }: MapRow): Problem | undefined {
    if (takenKey !== undefined && isFreed) {
      return {
        code: "editor/unwritten-key",
        severity: "error",
        message: `the key ${JSON.stringify(takenKey)} is free now, but its row is not written yet`,
        help: "Write the row, or remove it.",
        pointer: childPointer(this.#pointer, takenKey),
      };
    }
    if (takenKey !== undefined) {
      return {
        code: "editor/duplicate-key",
        severity: "error",
        message: `duplicate key: another row already has ${JSON.stringify(takenKey)}`,
        help: "Choose another key, or remove one of the two rows. This key is not written until then.",
        pointer: childPointer(this.#pointer, takenKey),
      };
    }
    if (key !== undefined || !held) return undefined;
    return {
      code: "editor/missing-key",
      severity: "error",
      message: "a new row has a value but no key",
      pointer: this.#pointer,
    };
  }

  problems(): Problem[] {
    return this.rows.flatMap((row) => this.problemOf(row) ?? []);
  }
}
