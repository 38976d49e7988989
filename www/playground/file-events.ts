import type { App } from "./app.ts";
import { MAX_EDITABLE_SIZE } from "./reader/protocol.ts";

const PASTED = "Pasted text";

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
  const onDrop = async (event: DragEvent) => {
    showTarget(false);
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length > 0) take(event);
    for (const file of files) await app.read(file.name, file);
  };
  const onPaste = (event: ClipboardEvent) => {
    const [target] = event.composedPath();
    if (!(target instanceof Element) || target.matches("input, textarea")) return;
    const [file] = event.clipboardData?.files ?? [];
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (!text && !file) return;
    if (text && text.length <= MAX_EDITABLE_SIZE && target.closest("[contenteditable]")) {
      const before = app.workspace.current.editor.text;
      setTimeout(() => afterPasteInTextPane(app, text, before));
      return;
    }
    take(event);
    void (text || !file ? app.read(PASTED, new Blob([text])) : app.read(file.name, file));
  };

  addEventListener("dragover", onDragOver, true);
  addEventListener("dragleave", (event) =>
    showTarget(event.relatedTarget !== null && document.body.matches(".dragging")),
  );
  addEventListener("drop", onDrop, true);
  addEventListener("paste", onPaste, true);
}

/** A paste of a whole new text is a load: the diff starts from it, and it may be another tool's file. */
function afterPasteInTextPane(app: App, pasted: string, before: string): void {
  const { editor } = app.workspace.current;
  const essence = (text: string) => text.replaceAll("\r", "").trim();
  if (editor.text === before || essence(editor.text) !== essence(pasted)) return;
  if (editor.treatAsLoaded()) void app.read(PASTED, new Blob([pasted]), true);
}
