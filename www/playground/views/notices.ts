import { html, nothing, type TemplateResult } from "lit";
import type { App } from "../app.ts";
import type { OpenFile } from "../documents/workspace.ts";
import type { Action, Notice } from "../notice.ts";
import { icon } from "./icons.ts";

/** What holds until its cause is gone, and then the news. */
export function notices(app: App): TemplateResult {
  const { files } = app.workspace;
  const lasting = [kindsFailed(app), storageFailed(files), otherKind(app)].filter((notice) => notice !== undefined);
  // One that was put away is told again if its cause comes back.
  for (const text of app.dismissed) if (!lasting.some((notice) => notice.text === text)) app.dismissed.delete(text);
  const lastingView = (notice: Notice) =>
    app.dismissed.has(notice.text) ? nothing : noticeView(app, notice, () => app.dismissed.add(notice.text));
  return html`
    <div class="notices" role="status">
      ${lasting.map(lastingView)}
      ${files.map((file) => (file.rivalId === undefined ? nothing : noticeView(app, conflict(app, file))))}
      ${app.notices.map((notice) => noticeView(app, notice, () => {}))}
    </div>`;
}

/** Without `onDismiss`, only its actions end it. */
function noticeView(app: App, notice: Notice, onDismiss?: () => void): TemplateResult {
  const { text, tone, actions = [] } = notice;
  const endingWith = (run: () => void) => () => {
    app.dismiss(notice);
    run();
  };
  const button = ({ label, run }: Action) => html`<button type="button" @click=${endingWith(run)}>${label}</button>`;
  return html`
    <div class="notice ${tone}">
      ${tone ? icon(tone) : nothing}
      <p>${text}</p>
      ${actions.length > 0 ? html`<div class="choices">${actions.map(button)}</div>` : nothing}
      ${onDismiss ? html`<button type="button" class="quiet" aria-label="Dismiss" @click=${endingWith(onDismiss)}>${icon("close")}</button>` : nothing}
    </div>`;
}

function kindsFailed({ library: { kinds } }: App): Notice | undefined {
  if (kinds.state !== "failed") return undefined;
  return {
    tone: "warning",
    text: "The Kubernetes kinds could not be downloaded, so no manifest but a Node is checked. You can go on editing.",
    actions: [{ label: "Try again", run: () => void kinds.load() }],
  };
}

function storageFailed(files: OpenFile[]): Notice | undefined {
  const atRisk = files.filter(({ keeper }) => keeper.isAtRisk);
  const unsaved = atRisk.length > 0 ? atRisk : files.filter(({ keeper }) => keeper.obstacle === "storage");
  if (unsaved.length === 0) return undefined;
  const names = unsaved.map(({ document }) => document.name).join(", ");
  const leaving = atRisk.length > 0 ? "reload or close" : "close";
  return {
    tone: "warning",
    text: `The browser's storage is full or blocked, so ${names} could not be saved. Download your work before you ${leaving} this tab.`,
  };
}

/** An example is judged by its one model, whatever is typed in it. */
function otherKind({ workspace: { current } }: App): Notice | undefined {
  const { document } = current;
  if (!document.namesOtherKind) return undefined;
  return {
    text: `${document.name} is checked as one kind, and its text names another.`,
    actions: [{ label: "Check each kind that it names", run: () => document.readAsFile() }],
  };
}

function conflict({ workspace }: App, file: OpenFile): Notice {
  return {
    tone: "warning",
    text: `${file.document.name} was also changed in another tab. Nothing was overwritten: each version is saved as a draft of its own.`,
    actions: [
      { label: "Open both", run: () => workspace.openRival(file, true) },
      { label: "Go on with mine", run: () => Object.assign(file, { rivalId: undefined }) },
      { label: "Discard mine", run: () => workspace.openRival(file, false) },
    ],
  };
}
