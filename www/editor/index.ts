/** Registers `<plumbline-editor>`. */

import { PlumblineEditor } from "./element.ts";

export type { EditorModel } from "./state/model.ts";
export type { EditorState } from "./state/saved.ts";
export { PlumblineEditor };

// A page may load two copies of the package, and a second definition would throw.
if (!customElements.get("plumbline-editor")) {
  customElements.define("plumbline-editor", PlumblineEditor);
}
