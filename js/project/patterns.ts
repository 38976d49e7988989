/** Patterns for paths, as in a `.gitignore`. */

import { isAbsolute, relative, sep } from "node:path";
import ignore, { type Ignore } from "ignore";

export class PathPatterns {
  readonly #folder: string;
  readonly #matcher: Ignore;

  /** The patterns are relative to `folder`. */
  constructor(folder: string, patterns: string | string[]) {
    this.#folder = folder;
    this.#matcher = ignore({ ignorecase: false, allowRelativePaths: true }).add(patterns);
  }

  /** `false` where a pattern with `!` takes the path back, and `undefined` where none speaks of it. */
  test(path: string, isFolder = false): boolean | undefined {
    const steps = relative(this.#folder, path).split(sep);
    if (steps[0] === "" || steps[0] === ".." || isAbsolute(steps.join(sep))) return undefined;
    const { ignored, unignored } = this.#matcher.test(steps.join("/") + (isFolder ? "/" : ""));
    return ignored || (unignored ? false : undefined);
  }
}
