import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { App } from "../app.ts";
import type { Action } from "../notice.ts";
import { icon } from "./icons.ts";

export interface Dialog {
  title: string;
  /** The class that gives it its size. */
  look: "question" | "picker" | "share" | "schemas";
  content(app: App): unknown;
}

export function dialogView(app: App): unknown {
  const { dialog } = app;
  if (!dialog) return nothing;
  const close = () => app.dialog === dialog && app.ask(undefined);
  const onPress = (event: Event) => event.target === event.currentTarget && close();
  const view = html`
    <dialog class=${dialog.look} aria-labelledby="dialog-title" @cancel=${close} @close=${close} @pointerdown=${onPress}>
      <div class="sheet">
        <div class="head">
          <h2 id="dialog-title">${dialog.title}</h2>
          <button type="button" class="quiet" aria-label="Close" @click=${close}>${icon("close")}</button>
        </div>
        ${dialog.content(app)}
      </div>
    </dialog>`;
  return keyed(dialog, view);
}

/** A question whose safe answer, Cancel, has the focus. */
export function question(title: string, text: string, answers: Action[]): Dialog {
  const button = (app: App, { label, run }: Action) => {
    const answer = () => {
      app.ask(undefined);
      run();
    };
    return html`<button type="button" @click=${answer}>${label}</button>`;
  };
  const content = (app: App) => html`
    <p>${text}</p>
    <div class="buttons">
      <button type="button" autofocus @click=${() => app.ask(undefined)}>Cancel</button>
      ${answers.map((answer) => button(app, answer))}
    </div>`;
  return { title, look: "question", content };
}
