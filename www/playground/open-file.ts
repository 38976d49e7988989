import { PROGRAM } from "./program.ts";
import type { Contents, Reading } from "./reader/protocol.ts";
import { Reader } from "./reader/reader.ts";
import { Search } from "./search.ts";

/** A file from another tool, while it is read and while what it holds is listed. */
export class OpenFile {
  readonly name: string;
  readonly reader: Reader;
  readonly search = new Search();
  /** From 0 to 1, once the reading has begun. */
  progress: number | undefined;
  contents: Contents | undefined;
  onlyFaulty = false;
  chosen: number | undefined;
  /** Whether the file's text is in the editor already. */
  readonly alreadyShown: boolean;
  #blob: Blob;

  constructor(name: string, blob: Blob, alreadyShown: boolean, redraw: () => void) {
    this.name = name;
    this.alreadyShown = alreadyShown;
    this.#blob = blob;
    this.reader = new Reader((fraction) => {
      this.progress = fraction;
      redraw();
    });
  }

  async read(schemas: Blob[]): Promise<Reading> {
    const reading = await this.reader.ask("read", this.#blob, schemas);
    if (reading.kind === "contents") this.contents = reading;
    return reading;
  }

  async choose(index: number): Promise<{ model: string; text: string } | undefined> {
    const found = this.contents?.found[index];
    if (!found) return undefined;
    this.chosen = index;
    const ownText = this.contents?.isOneValue ? this.contents.text : undefined;
    return { model: found.model, text: ownText ?? (await this.reader.ask("textOf", index)) };
  }

  /** Whether this model's editor, given the file's text, says all that a list of the contents would. */
  isFullyShownBy(model: string): boolean {
    const { found = [], isProgram, isOneValue } = this.contents ?? {};
    if (isProgram) return model === PROGRAM;
    return found.length === 0 || (isOneValue === true && found[0]?.model === model);
  }
}
