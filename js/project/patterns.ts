/** Patterns for paths, as in a `.gitignore`. */

import { sep } from "node:path";
import ignore, { type Ignore } from "ignore";

export class PathPatterns {
  /** The folder, with a separator after it. */
  readonly #start: string;
  readonly #matcher: Ignore;

  /** The patterns are relative to `folder`. It and the tested paths are absolute and normalised. */
  constructor(folder: string, patterns: string | string[]) {
    this.#start = folder.endsWith(sep) ? folder : folder + sep;
    this.#matcher = ignore({ ignorecase: false, allowRelativePaths: true }).add(patterns);
  }

  /** `false` where a pattern with `!` takes the path back, and `undefined` where none speaks of it. */
  test(path: string, isFolder = false): boolean | undefined {
    if (!path.startsWith(this.#start)) return undefined;
    const inside = path.slice(this.#start.length).replaceAll(sep, "/");
    const { ignored, unignored } = this.#matcher.test(isFolder ? `${inside}/` : inside);
    return ignored || (unignored ? false : undefined);
  }
}
