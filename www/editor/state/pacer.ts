/** Work that takes longer than this would be felt on every key. */
const SLOW_MS = 40;
const PAUSE_MS = 150;

/** Runs the work of a keystroke at once or, where a document has proved slow, at the next pause in typing. */
export class Pacer {
  #waiting: (() => void) | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #slowRuns = 0;

  /** A later job replaces one that is still waiting, so it must not build on it. */
  run(job: () => void, canWait = false): void {
    clearTimeout(this.#timer);
    this.#waiting = job;
    // One slow run may be the browser's doing.
    if (this.#slowRuns < 2 && !canWait) this.flush();
    else this.#timer = setTimeout(() => this.flush(), PAUSE_MS);
  }

  flush(): void {
    const job = this.#waiting;
    if (!job) return;
    this.#waiting = undefined;
    const start = performance.now();
    job();
    this.#slowRuns = performance.now() - start > SLOW_MS ? this.#slowRuns + 1 : 0;
  }
}
