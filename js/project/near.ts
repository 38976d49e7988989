/** Finds the name that a mistyped one was meant to be. */

import { closest, distance } from "fastest-levenshtein";

/** Of shorter names, too many are one letter apart. */
const SHORTEST = 3;
/** No name or label of Kubernetes is longer. */
const LONGEST = 320;

const letters = (name: string) => name.toLowerCase().replace(/[-_.]/g, "");

/** Names that differ only in this way belong to a series, as `web-1` and `web-2` or `zone-a` and `zone-b` do. */
const series = (name: string) => name.replace(/\d+|\b[a-z]\b|[-_.]/gi, "");

/** Whether two names differ only in letter case and separators, in one letter, or in the order of two. */
export function isSlip(typed: string, meant: string): boolean {
  const [left, right] = [letters(typed), letters(meant)];
  if (left === right) return typed !== meant;
  if (Math.min(left.length, right.length) < SHORTEST || series(typed) === series(meant)) return false;
  const at = [...left].findIndex((letter, index) => letter !== right[index]);
  const swapped = left.slice(0, at) + left.charAt(at + 1) + left.charAt(at) + left.slice(at + 2);
  return swapped === right || distance(left, right) === 1;
}

/** For a message: the candidate nearest to a name, if it is near at all. */
export function suggestion(typed: string, candidates: string[]): string | undefined {
  const nearest = candidates.length > 0 ? closest(typed, candidates) : undefined;
  return nearest && distance(typed, nearest) <= Math.min(3, typed.length / 3) ? nearest : undefined;
}

/** Looks up slips among many names, without comparing each. Two names one slip apart share a form with a letter less. */
export class SlipIndex<Item> {
  readonly #byForm = new Map<string, { name: string; item: Item }[]>();

  constructor(entries: Iterable<[string, Item]>) {
    for (const [name, item] of entries) {
      for (const form of formsOf(name)) addTo(this.#byForm, form, { name, item });
    }
  }

  near(typed: string): Item[] {
    const candidates = new Set([...formsOf(typed)].flatMap((form) => this.#byForm.get(form) ?? []));
    return [...candidates].filter(({ name }) => isSlip(typed, name)).map(({ item }) => item);
  }
}

function formsOf(name: string): Set<string> {
  const whole = letters(name).slice(0, LONGEST);
  // A digit more or less is no slip, and leaving those out keeps a numbered series apart.
  const shorter = [...whole.matchAll(/\D/g)].map(({ index }) => whole.slice(0, index) + whole.slice(index + 1));
  return new Set([whole, ...shorter]);
}

export function addTo<Key, Item>(groups: Map<Key, Item[]>, key: Key, item: Item): void {
  const group = groups.get(key);
  if (group) group.push(item);
  else groups.set(key, [item]);
}
