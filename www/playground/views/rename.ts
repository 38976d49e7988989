import { html } from "lit";
import type { App } from "../app.ts";
import type { OpenDocument } from "../documents/document.ts";
import type { Dialog } from "./dialog.ts";

export function renameDialog(document: OpenDocument): Dialog {
  const content = (app: App) => {
    const rename = (event: SubmitEvent) => {
      event.preventDefault();
      const name = String(new FormData(event.target as HTMLFormElement).get("name")).trim();
      if (name && name !== document.name) document.change({ name });
      app.ask(undefined);
    };
    return html`
      <p class="muted">The file is downloaded under this name. An ending such as .tf or .json also says how it is read.</p>
      <form class="buttons" @submit=${rename}>
        <input name="name" aria-label="File name" required autofocus spellcheck="false" autocapitalize="off" value=${document.name} />
        <button class="primary">Rename</button>
      </form>`;
  };
  return { title: "Rename the file", look: "question", content };
}
