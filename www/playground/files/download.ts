import type { App } from "../app.ts";
import type { OpenDocument } from "../documents/document.ts";
import { question } from "../views/dialog.ts";
import { count } from "../words.ts";
import { encode } from "./encoding.ts";

const LINES_NAMED = 12;
/** A browser may read the file some time after the click. */
const KEEP_URL_MS = 60_000;

/** Downloads the file on show, once the user knows of any secrets that it lacks. */
export function download(app: App): void {
  const { document } = app.workspace.current;
  const places = document.gaps.flatMap(({ range }) => range?.start ?? []);
  const [first] = places;
  if (!first) {
    save(document);
    return;
  }
  const lines = [...new Set(places.map(({ line }) => line))];
  const more = lines.length > LINES_NAMED ? " and more" : "";
  const where = `${lines.length > 1 ? "lines" : "line"} ${lines.slice(0, LINES_NAMED).join(", ")}${more}`;
  app.ask(
    question(
      `${document.name} lacks ${count(places.length, "value")}`,
      `Saved drafts and share links hold no secrets, so this file has a placeholder on ${where}. It will not work until you fill those in.`,
      [
        { label: "Download anyway", run: () => save(document) },
        { label: `Go to line ${first.line}`, run: () => document.editor.reveal(first.offset) },
      ],
    ),
  );
}

function save(file: OpenDocument): void {
  const { name, text, encoding } = file.content;
  // With any other type, a browser may add an ending of its own to the name.
  const href = URL.createObjectURL(new Blob([encode(text, encoding)], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
  file.downloaded = text;
}
