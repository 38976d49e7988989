/** CodeMirror counts every line end as one character. This maps its offsets to a text that has CRLFs. */
export class LineEnds {
  readonly text: string;
  /** The text as CodeMirror holds it. */
  readonly normalised: string;
  /** The offset in `text` of each CRLF. */
  #pairs: number[] = [];

  constructor(text: string) {
    this.text = this.normalised = text;
    if (!text.includes("\r")) return;
    this.normalised = text.replace(/\r\n?/g, "\n");
    this.#pairs = Array.from(text.matchAll(/\r\n/g), (match) => match.index);
  }

  toView(offset: number): number {
    return Math.min(offset - this.#pairsBefore((at) => at < offset), this.normalised.length);
  }

  toText(offset: number): number {
    return offset + this.#pairsBefore((at, index) => at - index < offset);
  }

  /** Gives inserted lines the line end that the text already uses. */
  adapt(inserted: string): string {
    return this.#pairs.length > 0 ? inserted.replaceAll("\n", "\r\n") : inserted;
  }

  #pairsBefore(isBefore: (at: number, index: number) => boolean): number {
    const index = this.#pairs.findIndex((at, index) => !isBefore(at, index));
    return index < 0 ? this.#pairs.length : index;
  }
}
