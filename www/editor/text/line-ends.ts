import { lineEndOf } from "../state/line-end.ts";

const BYTE_ORDER_MARK = "\ufeff";

/**
 * CodeMirror counts every line end as one character, and is not shown a byte order mark, so that no edit can take
 * that away. This maps its offsets to a text that has CRLFs or the mark.
 */
export class LineEnds {
  readonly text: string;
  /** The text as CodeMirror holds it. */
  readonly normalised: string;
  /** The length of the hidden mark. */
  #start: number;
  #lineEnd: string;
  /** The offset of each CRLF, counted from after the mark. */
  #pairs: number[] = [];

  /** `earlier` is the text that the user has typed this one from. Its line end outlives its last line. */
  constructor(text: string, earlier?: LineEnds) {
    this.text = text;
    this.#start = earlier ? earlier.#start : Number(text.startsWith(BYTE_ORDER_MARK));
    this.#lineEnd = lineEndOf(text, earlier ? earlier.#lineEnd : "\n");
    const shown = text.slice(this.#start);
    this.normalised = shown;
    if (!shown.includes("\r")) return;
    this.normalised = shown.replace(/\r\n?/g, "\n");
    this.#pairs = Array.from(shown.matchAll(/\r\n/g), (match) => match.index);
  }

  toView(offset: number): number {
    const shown = Math.max(0, offset - this.#start);
    return Math.min(shown - this.#pairsBefore((at) => at < shown), this.normalised.length);
  }

  toText(offset: number): number {
    return this.#start + offset + this.#pairsBefore((at, index) => at - index < offset);
  }

  /** Gives inserted lines the line end that the text already uses. */
  adapt(inserted: string): string {
    return inserted.replaceAll("\n", this.#lineEnd);
  }

  #pairsBefore(isBefore: (at: number, index: number) => boolean): number {
    const index = this.#pairs.findIndex((at, index) => !isBefore(at, index));
    return index < 0 ? this.#pairs.length : index;
  }
}
