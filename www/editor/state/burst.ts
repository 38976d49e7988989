/** From this many characters on, redrawing every pane on every key would not fit in a frame. */
export const LARGE_TEXT = 50_000;
const PAUSE_MS = 200;

/**
 * A run of typing in a large document. The panes that only mirror it,
 * the preview and, for typing in the form, the text pane, wait for the run to end.
 */
export class Burst {
  #redraw: () => void;
  #text: string | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(redraw: () => void) {
    this.#redraw = redraw;
  }

  /** Notes the text that a key has left. */
  extend(text: string): void {
    if (text.length < LARGE_TEXT) return;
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
