import { html, nothing } from "lit";
import type { Session } from "../state/session.ts";
import { icon } from "./icons.ts";

/** Why the last action did not do all that was asked. */
export function noticeView(session: Session): unknown {
  if (!session.notice) return nothing;
  return html`
    <div class="notice warning">
      <p>${session.notice}</p>
      <button type="button" class="icon-button" aria-label="Close notice" @click=${() => session.dismissNotice()}>${icon("remove")}</button>
    </div>`;
}
