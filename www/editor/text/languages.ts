/** CodeMirror's grammars, for colours, folding and indentation. What is wrong with a text is the crate's to say. */

import type { Language } from "plumbline-iac";
import {
  type Extension,
  getIndentation,
  hclLanguage,
  IndentContext,
  indentOnInput,
  indentService,
  jsonLanguage,
  styleTags,
  syntaxHighlighting,
  syntaxTree,
  tagHighlighter,
  tags,
  yamlLanguage,
} from "./codemirror.ts";

/** The preview uses the same classes, which styles/base.ts colours. */
const colours = syntaxHighlighting(
  tagHighlighter([
    { tag: tags.propertyName, class: "token-key" },
    { tag: tags.string, class: "token-string" },
    { tag: [tags.number, tags.bool, tags.null, tags.labelName, tags.typeName], class: "token-literal" },
    { tag: [tags.comment, tags.meta], class: "token-comment" },
  ]),
);

/** The parser packs this many characters' nodes together, and a key has it read a whole pack again. Its default is 1,024. */
const smallPacks = { bufferLength: 64 };

/** The grammar leaves a block scalar uncoloured, as it does a plain one. Only the plain one may be other than text. */
const yaml = yamlLanguage.configure({
  ...smallPacks,
  props: [styleTags({ "BlockLiteral/BlockLiteralContent": tags.string })],
});

/**
 * Indents a new line where the grammar does so badly. After a key with no value yet it would start a sibling, though
 * a child usually follows. And it counts a comment or a space at the end of a block as outside that block.
 * `null` keeps the indentation of the line, and `undefined` leaves it to the grammar.
 */
function indentNewLine(context: IndentContext, position: number): number | null | undefined {
  if (context.simulatedBreak === null) return undefined;
  const { state } = context;
  const { text, from } = context.lineAt(position, -1);
  const tokenBefore = (end: number) => syntaxTree(state).resolveInner(end, -1);
  const comment = tokenBefore(position);
  const code = (comment.name === "Comment" ? text.slice(0, comment.from - from) : text).trimEnd();
  if (code === "") return null;

  const end = from + code.length;
  const { name, parent } = tokenBefore(end);
  if (name === ":" && parent?.parent?.name === "BlockMapping") return context.column(parent.from) + context.unit;
  return end < position ? getIndentation(new IndentContext(state, { simulateBreak: end }), end) : undefined;
}

export const LANGUAGES: Record<Language, Extension> = {
  hcl: [hclLanguage.configure(smallPacks), colours, indentOnInput()],
  json: [jsonLanguage.configure(smallPacks), colours, indentOnInput()],
  yaml: [yaml, colours, indentOnInput(), indentService.of(indentNewLine)],
};
