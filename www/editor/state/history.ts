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
  #last: { group: string; time: number } | undefined;

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Remembers the state before a change. `group` names the place where a run of typing goes. */
  record(before: Step, group?: string): void {
    const time = performance.now();
    const continues = group !== undefined && this.#last?.group === group && time - this.#last.time < GROUP_MS;
    this.#last = group === undefined ? undefined : { group, time };
    this.#future = [];
    if (continues) return;

    this.#past.push(before);
    let size = this.#past.reduce((sum, step) => sum + step.text.length, 0);
    while (size > MAX_CHARACTERS && this.#past.length > 1) size -= this.#past.shift()?.text.length ?? 0;
  }

  travel(direction: "undo" | "redo", now: Required<Step>): Step | undefined {
    const [from, to] = direction === "undo" ? [this.#past, this.#future] : [this.#future, this.#past];
    const step = from.pop();
    if (step) to.push(step.baseline === undefined ? { text: now.text } : now);
    this.#last = undefined;
    return step;
  }
}
