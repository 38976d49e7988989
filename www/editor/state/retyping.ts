import { type Edited, edit, type Inspection, type Json, type Patch } from "plumbline-iac";
import type { EditorModel } from "./model.ts";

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

interface Document {
  model: EditorModel;
  text: string;
  inspection: Inspection;
  document: number;
}

/**
 * A run of typing in one control. Each key edits the text as it was when the run began. Otherwise the
 * quotes that "n" needs would stay on "name", and a line that was briefly removed would lose its comment.
 */
export class Retyping {
  #place: string;
  #start: { text: string; value: Json | undefined };
  #result = "";
  /** Where the value stands in the result, while it is a plain word. */
  #word: { from: number; to: number } | undefined;

  constructor({ text, inspection, document }: Document, { place, atStart = [] }: Keystroke) {
    this.#place = place;
    this.#start = { text: atStart.length > 0 ? edit(text, atStart, { document }).text : text, value: inspection.value };
  }

  continues(text: string, { place }: Keystroke): boolean {
    return place === this.#place && text === this.#result;
  }

  next({ model, document }: Document, { place, patchesFor, value }: Keystroke): Pick<Edited, "text" | "problems"> {
    const word = isPlainWord(model, value) ? value : undefined;
    // One plain word may replace another anywhere, which spares the usual key the two parses of `edit`.
    if (word && this.#word) {
      const { from, to } = this.#word;
      this.#result = this.#result.slice(0, from) + word + this.#result.slice(to);
      this.#word = { from, to: from + word.length };
      return { text: this.#result, problems: [] };
    }
    const edited = edit(this.#start.text, patchesFor(this.#start.value), { document });
    const range = word && edited.problems.length === 0 ? model.locate(edited.text, place, { document }) : undefined;
    const written = range ? edited.text.slice(range.start.offset, range.end.offset) : "";
    const quote = [word, `"${word}"`, `'${word}'`].indexOf(written);
    const inset = Math.min(quote, 1);
    this.#word = range && quote >= 0 ? { from: range.start.offset + inset, to: range.end.offset - inset } : undefined;
    this.#result = edited.text;
    return edited;
  }
}

/** A string that is written as it is in JSON's quotes and in every style of YAML. */
function isPlainWord(model: EditorModel, value: Json | undefined): value is string {
  return typeof value === "string" && /^\w[\w./-]*$/.test(value) && model.stringify([value], "yaml") === `- ${value}\n`;
}
