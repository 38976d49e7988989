import { type Edited, type Json, type Patch, stringify } from "plumbline-iac";
import type { Lens } from "./lens.ts";

/** What one key does in the form. */
export interface Keystroke {
  /** Names the control. For a value, it is the pointer. */
  place: string;
  /** The patches that lead from the document as it was when the typing began to what is typed now. */
  patchesFor(start: Json | undefined): Patch[];
  /** Patches to apply to that document once. */
  atStart?: Patch[];
  /** The value that is typed now, if the control edits one. */
  value?: Json;
}

/** A text, and the value on show as it has it. */
export interface Version {
  text: string;
  value: Json | undefined;
}

/**
 * A run of typing in one control. Each key edits the text as it was when the run began. Otherwise the
 * quotes that "n" needs would stay on "name", and a line that was briefly removed would lose its comment.
 */
export class Retyping {
  #place: string;
  #lens: Lens;
  #start: Version;
  #result = "";
  /** Where the value stands in the result, while it is a plain word. */
  #word: { from: number; to: number } | undefined;

  constructor(lens: Lens, { text, value }: Version, { place, atStart = [] }: Keystroke) {
    this.#place = place;
    this.#lens = lens;
    this.#start = { text: atStart.length > 0 ? lens.edit(text, atStart).text : text, value };
  }

  continues(text: string, { place }: Keystroke): boolean {
    return place === this.#place && text === this.#result;
  }

  next({ place, patchesFor, value }: Keystroke): Pick<Edited, "text" | "problems"> {
    const word = isPlainWord(value) ? value : undefined;
    // One plain word may replace another anywhere, which spares the usual key the two parses of `edit`.
    // A colon, as in an image's name, may need quotes inside brackets, so `edit` has settled its first appearance.
    const earlier = this.#word && this.#result.slice(this.#word.from, this.#word.to);
    if (word && this.#word && word.includes(":") === earlier?.includes(":")) {
      const { from, to } = this.#word;
      this.#result = this.#result.slice(0, from) + word + this.#result.slice(to);
      this.#word = { from, to: from + word.length };
      return { text: this.#result, problems: [] };
    }
    const edited = this.#lens.edit(this.#start.text, patchesFor(this.#start.value));
    const range = word && edited.problems.length === 0 ? this.#lens.locate(edited.text, place) : undefined;
    const written = range ? edited.text.slice(range.start.offset, range.end.offset) : "";
    const quote = [word, `"${word}"`, `'${word}'`].indexOf(written);
    const inset = Math.min(quote, 1);
    this.#word = range && quote >= 0 ? { from: range.start.offset + inset, to: range.end.offset - inset } : undefined;
    this.#result = edited.text;
    return edited;
  }
}

/** A string that is written as it is in JSON's quotes and in every style of YAML. */
function isPlainWord(value: Json | undefined): value is string {
  return typeof value === "string" && /^\w[\w./:@-]*$/.test(value) && stringify([value], "yaml") === `- ${value}\n`;
}
