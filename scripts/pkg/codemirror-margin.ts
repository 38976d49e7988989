/**
 * CodeMirror draws 1,000 px of lines beyond those in view, and measures and paints them all after each key.
 * That is most of the lines in a pane of 400 px, and it has no setting for it, so our bundle changes the figure.
 */

import { readFile } from "node:fs/promises";
import type { Plugin } from "esbuild";
import { ScriptError } from "../lib/shell.ts";

/** Where `ViewState.getViewport` has the figure. Doubled, it is the most that may stay drawn, which can remain. */
const THEIRS = /(?<!2 \* )1000 \/\* VP\.Margin \*\//g;
const PLACES = 5;
/**
 * A short text keeps it, so that the browser's own search finds as much. The margin must not be under 250 px,
 * which CodeMirror wants ahead of a fast scroll.
 */
const OURS = "(this.state.doc.lines > 200 ? 300 : 1000)";

export const narrowMargin: Plugin = {
  name: "codemirror-margin",
  setup(bundler) {
    bundler.onLoad({ filter: /@codemirror[\\/]view[\\/]dist[\\/]index\.c?js$/ }, async ({ path }) => {
      const source = await readFile(path, "utf8");
      if (source.match(THEIRS)?.length !== PLACES) {
        throw new ScriptError("CodeMirror has changed how it chooses the lines to draw. Review codemirror-margin.ts.");
      }
      return { contents: source.replace(THEIRS, OURS) };
    });
  },
};
