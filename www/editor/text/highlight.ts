/**
 * Colours the visible lines of YAML or JSON. CodeMirror's own grammars would add 16 kB
 * and a second parse to each keystroke, for a text that the crate has just parsed.
 */

import {
  Decoration,
  type DecorationSet,
  type EditorView,
  MatchDecorator,
  ViewPlugin,
  type ViewUpdate,
} from "@codemirror/view";

const QUOTED = String.raw`"(?:[^"\\]|\\.)*"|'[^']*'`;
const WORD_START = String.raw`(?<=^|[\s[{,])`;
const VALUE_START = String.raw`(?<=^\s*|[:-] +|":|[[,] *)`;
const TOKENS = {
  comment: String.raw`(?<=^|\s)#.*`,
  key: String.raw`(?:${QUOTED})(?= *:)|(?=\w)(?<=^[\s-]*)\w[\w ./-]*(?=:(?:\s|$))|${WORD_START}[^\s"'#[\]{},]+(?=:(?:\s|$))`,
  string: `(?<!\\w)(?:${QUOTED})`,
  literal: String.raw`(?=[-\w])${VALUE_START}(?:-?\d+(?:\.\d+)?|true|false|null)(?= *(?:$|[,\]}]| #))`,
};

const marks = Object.keys(TOKENS).map((kind) => Decoration.mark({ class: `token-${kind}` }));
const matcher = new MatchDecorator({
  regexp: new RegExp(
    Object.values(TOKENS)
      .map((pattern) => `(${pattern})`)
      .join("|"),
    "g",
  ),
  decoration: (match) => marks.find((_, index) => match[index + 1] !== undefined) ?? null,
});

export const highlighting = ViewPlugin.fromClass(
  class {
    decorations: DecorationSet;

    constructor(view: EditorView) {
      this.decorations = matcher.createDeco(view);
    }

    update(update: ViewUpdate): void {
      this.decorations = matcher.updateDeco(update, this.decorations);
    }
  },
  { decorations: (plugin) => plugin.decorations },
);
