import type { Listing } from "../reader/protocol.ts";
import { Reader } from "../reader/reader.ts";
import { Search } from "../search.ts";

/** A file that is read in a worker. If it proves too large to edit, what it holds is listed. */
export class Dump {
  readonly name: string;
  readonly reader: Reader;
  readonly search = new Search();
  /** From 0 to 1, once the reading has begun. */
  progress: number | undefined;
  listing: Listing | undefined;
  onlyFaulty = false;
  chosen: number | undefined;

  constructor(name: string, redraw: () => void) {
    this.name = name;
    this.reader = new Reader((fraction) => {
      this.progress = fraction;
      redraw();
    });
  }
}
