import { difference } from "./difference.ts";
import type { Lens } from "./lens.ts";

/** What clearing a field took from the text, and the stretch that stands in its place. */
interface Gap {
  from: number;
  to: number;
  taken: string;
}

/** Remembers the lines of fields that were cleared, so that a field which is filled again has its place and comments. */
export class ClearedFields {
  #gaps = new Map<string, Gap>();

  /** `subject` tells the resources of a file apart, whose fields have the same pointers. */
  remember(subject: number | undefined, pointer: string, before: string, after: string): void {
    const { from, to, insert } = difference(before, after);
    this.#gaps.set(`${subject}${pointer}`, { from, to: from + insert.length, taken: before.slice(from, to) });
  }

  /** Moves the gaps along with a change to the text. */
  follow(before: string, after: string): void {
    if (this.#gaps.size === 0) return;
    const { from, to, insert } = difference(before, after);
    const shift = insert.length - (to - from);
    for (const gap of this.#gaps.values()) {
      if (from < gap.from) Object.assign(gap, { from: gap.from + shift, to: gap.to + shift });
    }
  }

  /** The text with a cleared field back in it, as null, if that changes nothing else. */
  reopen(subject: number | undefined, pointer: string, text: string, lens: Lens): string | undefined {
    const gap = this.#gaps.get(`${subject}${pointer}`);
    if (!gap) return undefined;
    const restored = text.slice(0, gap.from) + gap.taken + text.slice(gap.to);
    const removed = lens.edit(restored, [{ op: "remove", path: pointer }]);
    if (removed.problems.length > 0 || withoutBareBraces(removed.text, restored) !== text) return undefined;
    return lens.edit(restored, [{ op: "replace", path: pointer, value: null }]).text;
  }
}

/** YAML that has lost its last key is left empty, since "{}" would turn it into JSON. */
export function withoutBareBraces(edited: string, before: string): string {
  return edited.trim() === "{}" && !before.trimStart().startsWith("{") ? "" : edited;
}
