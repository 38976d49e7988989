import type { App } from "../app.ts";
import type { OpenDocument } from "../documents/document.ts";
import { isPackageSchema, MAX_EDITABLE_SIZE } from "../reader/protocol.ts";

/** Takes a file that is dropped or pasted anywhere on the page. It listens first, or the text pane would insert the file. */
export function listenForFiles(app: App): void {
  const showTarget = (shown: boolean) => document.body.classList.toggle("dragging", shown);
  const take = (event: Event) => {
    event.preventDefault();
    event.stopPropagation();
  };

  const onDragOver = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    take(event);
    showTarget(true);
  };
  const onDrop = (event: DragEvent) => {
    showTarget(false);
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    take(event);
    void app.openFiles(files);
  };
  const onPaste = (event: ClipboardEvent) => {
    const [target] = event.composedPath();
    if (!(target instanceof Element) || target.matches("input, textarea")) return;
    const files = [...(event.clipboardData?.files ?? [])];
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (!text && files.length === 0) return;
    const isEditable = text !== "" && text.length <= MAX_EDITABLE_SIZE && !isPackageSchema(text);
    if (isEditable && target.closest("[contenteditable]")) {
      const { document } = app.workspace.current;
      const before = document.editor.text;
      setTimeout(() => afterPasteInTextPane(document, text, before));
      return;
    }
    take(event);
    void app.openFiles(text ? [new Blob([text])] : files);
  };

  addEventListener("dragover", onDragOver, true);
  addEventListener("dragleave", (event) =>
    showTarget(event.relatedTarget !== null && document.body.matches(".dragging")),
  );
  addEventListener("drop", onDrop, true);
  addEventListener("paste", onPaste, true);
}

/** A paste of a whole new text is a load: the diff starts from it, and it may be another tool's file. */
function afterPasteInTextPane(document: OpenDocument, pasted: string, before: string): void {
  const { text } = document.editor;
  const essence = (text: string) => text.replaceAll("\r", "").trim();
  if (text !== before && essence(text) === essence(pasted)) document.afterPasteOverAll();
}
