import "../../pkg/editor.js";
import { Node } from "../../pkg/index.js";

Object.assign(window, {
  show(node: unknown) {
    const editor = document.createElement("plumbline-editor");
    editor.text = Node.stringify(node, "yaml");
    document.body.append(editor);
  },
});
