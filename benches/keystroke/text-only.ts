/** CodeMirror with the YAML grammar and nothing of ours: what the text pane costs before anything is checked. */

import { yamlLanguage } from "@codemirror/lang-yaml";
import { defaultHighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView, lineNumbers } from "@codemirror/view";

/** As large as the editor's own pane. */
const size = EditorView.theme({ "&": { width: "400px", height: "400px", font: "12px / 19px monospace" } });

Object.assign(window, {
  show(doc: string, cursor: number) {
    const view = new EditorView({
      doc,
      parent: document.body,
      selection: { anchor: cursor },
      scrollTo: EditorView.scrollIntoView(cursor, { y: "center" }),
      extensions: [lineNumbers(), yamlLanguage, syntaxHighlighting(defaultHighlightStyle), size],
    });
    view.focus();
  },
});
