/** From this many characters on, redrawing every pane on every key of a run would take much of the main thread. */
const LARGE_TEXT = 20_000;
const PAUSE_MS = 200;

/**
 * A run of typing in a large document. Its first key is drawn everywhere at once, since one frame costs less than two.
 * After that the panes that only mirror the text, the preview and, for typing in the form, the text pane, wait for its end.
 */
export class Burst {
  #redraw: () => void;
  #text: string | undefined;
  #lastKey = Number.NEGATIVE_INFINITY;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(redraw: () => void) {
    this.#redraw = redraw;
  }

  /** Notes a key, and tells whether it continues a run in a text of this size. */
  press(text: string): boolean {
    const [earlier, now] = [this.#lastKey, performance.now()];
    this.#lastKey = now;
    return text.length >= LARGE_TEXT && now - earlier < PAUSE_MS;
  }

  /** Notes the text that a later key of the run has left. */
  extend(text: string): void {
    this.#text = text;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.end(), PAUSE_MS);
  }

  /** Whether a run is going on, and nothing else has changed the text since its last key. */
  explains(text: string): boolean {
    return text === this.#text;
  }

  end(): void {
    if (this.#text === undefined) return;
    this.#text = undefined;
    this.#redraw();
  }
}
