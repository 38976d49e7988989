/**
 * All that the text pane takes from CodeMirror. The package builds this module into a file of its own, which every
 * editor entry shares, so the pane's other modules import CodeMirror only from here.
 */

export {
  autocompletion,
  CompletionContext,
  type CompletionResult,
  closeCompletion,
  insertCompletionText,
  selectedCompletion,
} from "@codemirror/autocomplete";
export { indentLess, indentMore, standardKeymap } from "@codemirror/commands";
export { jsonLanguage } from "@codemirror/lang-json";
export { yamlLanguage } from "@codemirror/lang-yaml";
export {
  foldedRanges,
  foldGutter,
  foldKeymap,
  getIndentation,
  IndentContext,
  indentOnInput,
  indentService,
  syntaxHighlighting,
  syntaxTree,
  unfoldEffect,
} from "@codemirror/language";
export { type Diagnostic, forEachDiagnostic, nextDiagnostic, setDiagnostics } from "@codemirror/lint";
export {
  Annotation,
  Compartment,
  EditorState,
  type Extension,
  Prec,
  StateEffect,
  StateField,
  type TransactionSpec,
} from "@codemirror/state";
export {
  Decoration,
  EditorView,
  highlightSpecialChars,
  hoverTooltip,
  keymap,
  lineNumbers,
  placeholder,
  type Tooltip,
  tooltips,
  type ViewUpdate,
} from "@codemirror/view";
export { styleTags, tagHighlighter, tags } from "@lezer/highlight";
export { hclLanguage } from "codemirror-lang-hcl";
