import "../../pkg/kubernetes-editor.js";

Object.assign(window, {
  show(model: string, text: string) {
    document.body.append(Object.assign(document.createElement("plumbline-editor"), { model, text }));
  },
});
