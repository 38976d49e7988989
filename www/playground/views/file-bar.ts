import { html, nothing, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import { repeat } from "lit/directives/repeat.js";
import type { App } from "../app.ts";
import { startOver } from "../documents/starting.ts";
import type { OpenFile } from "../documents/workspace.ts";
import { findChoice, startsOf } from "../library/choices.ts";
import { count } from "../words.ts";
import { icon } from "./icons.ts";
import { renameDialog } from "./rename.ts";

/** The open files, how the one on show is kept, and its examples. */
export function fileBar(app: App): TemplateResult {
  const { files, current } = app.workspace;
  const status = app.library.kinds.state === "loading" ? "Loading the Kubernetes kinds…" : keeping(current);
  return html`
    <nav aria-label="Open files">
      <ul class="tabs">${repeat(
        files,
        (file) => file,
        (file) => tab(app, file),
      )}</ul>
      <span class="keeping muted">${status}</span>
      ${examples(app)}
    </nav>`;
}

function tab(app: App, file: OpenFile): TemplateResult {
  const { name, isEdited } = file.document;
  const namesakes = app.workspace.files.filter(({ document }) => document.name === name);
  const label = namesakes[0] === file ? name : `${name} (${namesakes.indexOf(file) + 1})`;
  const isCurrent = file === app.workspace.current;
  const choose = () => (isCurrent ? app.ask(renameDialog(file.document)) : app.workspace.show(file));
  // The second click of a double click would land on the next file's button.
  const close = (event: MouseEvent) => event.detail < 2 && app.close(file);
  return html`
    <li ${ref(isCurrent ? bringIntoView : undefined)}>
      <button type="button" class="tab" aria-current=${isCurrent} title=${isCurrent ? `Rename ${name}` : name} @click=${choose}>
        <span>${label}</span>${isEdited ? html`<span class="edited" title="Edited" aria-hidden="true"></span>` : nothing}
      </button>
      <button type="button" class="quiet" aria-label="Close ${label}" @click=${close}>${icon("close")}</button>
    </li>`;
}

function bringIntoView(tab: Element | undefined): void {
  if (!(tab instanceof HTMLElement)) return;
  requestAnimationFrame(() => {
    const bar = tab.parentElement;
    if (bar) bar.scrollLeft = tab.offsetLeft - (bar.clientWidth - tab.offsetWidth) / 2;
  });
}

function keeping({ keeper: { link, obstacle, isInTab }, document }: OpenFile): string {
  if (obstacle === "syntax") return "Kept in this tab only, until its syntax is mended";
  if (obstacle) return isInTab ? "Kept in this tab only" : "Not saved";
  if (link.isBehind) return "Saving…";
  if (!link.revision) return document.isEdited ? "Kept in this tab only" : "";
  return link.secrets > 0 ? `Saved, with ${count(link.secrets, "secret")} in this tab only` : "Saved in this browser";
}

function examples(app: App): unknown {
  const { choice: id } = app.workspace.current.document;
  const choice = id === undefined ? undefined : findChoice(app.library, id);
  if (!choice) return nothing;
  const starts = startsOf(choice, app.library);
  const button = (label: string, text: string | undefined) =>
    text === undefined
      ? nothing
      : html`<button type="button" @click=${() => startOver(app, starts, text)}>${label}</button>`;
  return html`
    <div class="examples" role="group" aria-labelledby="examples">
      <span class="muted" id="examples">${starts.clean ? "Example" : "Start"}</span>
      ${button("Clean", starts.clean)}${button("With faults", starts.faulty)}${button("Blank", starts.blank)}
    </div>`;
}
