import { difference } from "./difference.ts";

/** Changes of one group that follow each other this closely are undone together. */
const GROUP_MS = 1000;
/** The oldest steps go when the remembered texts exceed this many characters. */
const MAX_CHARACTERS = 32_000_000;

/** A state to return to. A load changes the baseline too, so undoing one brings the old baseline back. */
export interface Step {
  text: string;
  baseline?: string;
}

/** The one undo history that the form and the text pane share. */
export class History {
  #past: Step[] = [];
  #future: Step[] = [];
  #last: { group: string; time: number; hasAdded: boolean } | undefined;

  /** Set while an input method composes a word, whose spellings on the way are no steps. */
  #composition: { hasKey: boolean } | undefined;

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Remembers the text before a key. `group` names the place where a run of typing goes. */
  recordKey(before: string, after: string, group: string): void {
    const time = performance.now();
    const { adds, removes, breaksLine } = effectOf(before, after);
    const run = this.#last?.group === group && time - this.#last.time < GROUP_MS ? this.#last : undefined;
    // Were a removal joined to the typing before it, no step would hold what was typed.
    const continues = run !== undefined && !(removes && run.hasAdded) && !breaksLine;
    const isMidWord = this.#composition?.hasKey && this.#last?.group === group;
    if (!continues && !isMidWord) this.record({ text: before });
    if (this.#composition) this.#composition.hasKey = true;
    this.#last = { group, time, hasAdded: adds || (continues && run.hasAdded) };
  }

  compose(isComposing: boolean): void {
    this.#composition = isComposing ? { hasKey: false } : undefined;
  }

  /** Remembers the state before a change that is a step of its own. */
  record(before: Step): void {
    this.#last = undefined;
    this.#future = [];
    this.#past.push(before);
    let size = this.#past.reduce((sum, step) => sum + step.text.length, 0);
    while (size > MAX_CHARACTERS && this.#past.length > 1) size -= this.#past.shift()?.text.length ?? 0;
  }

  /** The texts that were left behind since the last load, the loaded one included. */
  textsSinceLoad(): string[] {
    const load = this.#past.findLastIndex((step) => step.baseline !== undefined);
    return this.#past.slice(load + 1).map((step) => step.text);
  }

  /** Turns the last change into a load, which replaced this baseline. */
  markAsLoad(baseline: string): void {
    const step = this.#past.at(-1);
    if (step) step.baseline ??= baseline;
    this.#last = undefined;
  }

  travel(direction: "undo" | "redo", now: Required<Step>): Step | undefined {
    const [from, to] = direction === "undo" ? [this.#past, this.#future] : [this.#future, this.#past];
    const step = from.pop();
    if (step) to.push(step.baseline === undefined ? { text: now.text } : now);
    this.#last = undefined;
    return step;
  }
}

/** The form adds and drops quotes, and writes null for an empty number, none of which the user typed. */
function effectOf(before: string, after: string): { adds: boolean; removes: boolean; breaksLine: boolean } {
  const { from, to, insert } = difference(before, after);
  const typed = (text: string) => text.replace(/^null$|^["']|["']$/g, "");
  const [removed, added] = [typed(before.slice(from, to)), typed(insert)];
  return { adds: added !== "", removes: !added.includes(removed), breaksLine: /^\r?\n/.test(insert) };
}
