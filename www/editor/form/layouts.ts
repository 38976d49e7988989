import { valueAt } from "../state/pointers.ts";
import type { Session } from "../state/session.ts";
import { Layout } from "./layout.ts";
import type { MapRows } from "./map-rows.ts";

/** How the form is arranged for each value that has been on show, so that turning to another loses no row. */
export class Layouts {
  #seen = { loads: -1, replacements: -1 };
  #layouts = new Map<number | undefined, Layout>();
  /** The half-written rows from before the whole text was replaced. Each waits for its map to be there. */
  #waiting = new Map<number | undefined, Map<string, MapRows>>();

  /** The layout of the value on show. */
  current({ loads, replacements, subjectKey, shown }: Session): Layout {
    if (loads !== this.#seen.loads) {
      this.#layouts.clear();
      this.#waiting.clear();
    } else if (replacements !== this.#seen.replacements) this.#setRowsAside();
    this.#seen = { loads, replacements };

    const layout = this.#layouts.get(subjectKey) ?? new Layout();
    this.#layouts.set(subjectKey, layout);
    const waiting = this.#waiting.get(subjectKey);
    for (const [pointer, rows] of waiting ?? []) {
      // A map whose only row is the half-written one is not in the text itself.
      const isEmpty = rows.rows.every(({ key }) => key === undefined);
      if (valueAt(shown.value, isEmpty ? pointer.replace(/\/[^/]*$/, "") : pointer) === undefined) continue;
      waiting?.delete(pointer);
      layout.maps.set(pointer, rows);
      layout.reveal(pointer);
    }
    return layout;
  }

  all(): Iterable<[key: number | undefined, layout: Layout]> {
    return this.#layouts;
  }

  #setRowsAside(): void {
    for (const [key, { maps }] of this.#layouts) {
      const unfinished = [...maps].filter(([, rows]) => rows.hasUnwritten || rows.problems().length > 0);
      this.#waiting.set(key, new Map([...(this.#waiting.get(key) ?? []), ...unfinished]));
    }
    this.#layouts.clear();
  }
}
