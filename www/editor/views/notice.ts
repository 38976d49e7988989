import { html, nothing } from "lit";
import type { Session } from "../state/session.ts";
import { icon } from "./icons.ts";

export function noticeView(session: Session): unknown {
  if (!session.notice) return nothing;
  const { text, action } = session.notice;
  return html`
    <div class="notice warning">
      <p>${text}</p>
      ${action ? html`<button type="button" class="button" @click=${action.run}>${action.label}</button>` : nothing}
      <button type="button" class="icon-button" aria-label="Close notice" @click=${() => session.dismissNotice()}>${icon("remove")}</button>
    </div>`;
}
