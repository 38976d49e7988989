import { EditorView } from "./codemirror.ts";

const underline = (colour: string) => ({
  backgroundImage: "none",
  paddingBottom: "0",
  textDecoration: `underline wavy var(${colour}) 1px`,
  textDecorationSkipInk: "none",
  textUnderlineOffset: "3px",
});

/** Every colour comes from the element's CSS properties, so one theme serves light and dark. */
export const theme = EditorView.theme({
  // Out of the flow and contained, a change in the text lays out nothing else.
  "&.cm-editor": { position: "absolute !important", inset: "0", contain: "size layout", font: "var(--code-font)" },
  "&.cm-editor.cm-focused": { outline: "none" },
  ".cm-scroller": { background: "var(--background)", font: "inherit" },
  ".cm-content": {
    // Every line is laid out and painted again when this width changes, so once it exceeds the pane it grows in steps.
    minWidth: "calc-size(max-content, round(up, size, 32ch) * sign(size - 100%))",
    padding: "8px 0",
    caretColor: "var(--text)",
  },
  ".cm-gutters": { background: "var(--background)", color: "var(--muted)", border: "none" },
  ".cm-lineNumbers .cm-gutterElement": { minWidth: "36px", padding: "0 2px 0 8px" },
  ".fold-marker": { display: "grid", placeItems: "center", width: "14px", height: "100%", padding: "0 !important" },
  ".fold-marker::before": {
    content: '""',
    border: "solid transparent",
    borderWidth: "4px 0 4px 5px",
    borderLeftColor: "var(--muted)",
  },
  ".fold-marker.open::before": { borderWidth: "5px 4px 0", borderColor: "var(--muted) transparent" },
  // A manifest can be folded at most of its lines, so the marks would be noise if they always showed.
  "@media (hover: hover)": { ".cm-gutters:not(:hover) .fold-marker.open::before": { visibility: "hidden" } },
  ".cm-foldPlaceholder": { padding: "0 4px", border: "none", background: "var(--accent-tint)", color: "var(--accent)" },
  ".cm-placeholder": { color: "var(--muted)" },
  ".followed": { background: "var(--accent-tint)", boxShadow: "inset 2px 0 var(--accent)" },
  ".cm-lintRange-error": underline("--error"),
  ".cm-lintRange-warning": underline("--warning"),
  ".cm-tooltip": {
    maxWidth: "min(26rem, 90vw)",
    border: "1px solid var(--border)",
    borderRadius: "var(--radius)",
    background: "var(--background)",
    boxShadow: "var(--shadow)",
    font: "var(--font)",
  },
  ".cm-tooltip-section:not(:first-child)": { borderTop: "1px solid var(--border)" },
  ".cm-diagnostic, .hover-help, .cm-tooltip.cm-completionInfo": { padding: "8px 10px" },
  ".cm-diagnostic-error": { borderLeft: "3px solid var(--error)" },
  ".cm-diagnostic-warning": { borderLeft: "3px solid var(--warning)" },
  ".cm-diagnosticAction": {
    display: "block",
    margin: "6px 0 0",
    padding: "3px 8px",
    background: "var(--accent-tint)",
    color: "var(--accent)",
    fontWeight: "600",
  },
  ".hover-help p": { maxHeight: "12rem", overflow: "auto", whiteSpace: "pre-line" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul": { font: "var(--code-font)", padding: "3px" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li": { padding: "3px 8px", borderRadius: "4px" },
  ".cm-tooltip-autocomplete ul li[aria-selected]": { background: "var(--accent-tint)", color: "var(--text)" },
  ".cm-completionMatchedText": { textDecoration: "none", fontWeight: "700", color: "var(--accent)" },
  ".cm-completionDetail": { marginLeft: "1.5ch", color: "var(--muted)", fontStyle: "normal" },
});
