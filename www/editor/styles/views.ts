import { css } from "lit";

/** Problems, the preview, the diff and the dialog. */
export const views = css`
  .verdict { display: flex; align-items: center; gap: 6px; color: var(--tone); font-weight: 600; }
  .notice { display: flex; gap: 8px; padding: 8px 12px; background: color-mix(in srgb, var(--tone) 11%, var(--background)); }
  .notice .icon, .problem .icon { margin-top: 1px; color: var(--tone); }
  .top .notice { flex-wrap: wrap; align-items: center; padding-block: 4px; }
  .top .notice p { flex: 1 1 14rem; }
  .empty { padding: 12px; color: var(--muted); }

  .segmented { display: flex; flex-wrap: wrap; gap: 2px; }
  .segmented button { padding: 0 7px; color: var(--muted); white-space: nowrap; }
  .segmented button:hover { color: var(--text); }
  .segmented [aria-pressed="true"] { background: var(--background); box-shadow: 0 0 0 1px var(--control-border); color: var(--text); }
  .pane-head .segmented { flex-wrap: nowrap; }

  .problem { position: relative; display: flex; gap: 7px; overflow-wrap: anywhere; }
  .problem > div { flex: 1; min-width: 0; }
  .message { display: block; }
  .help { display: block; color: var(--muted); }
  .problems li, .preview .scroller > .problem { padding: 7px 12px; border-bottom: 1px solid var(--border); }
  .problems .scroller > .link { margin: 6px 12px; }
  .places { display: flex; flex-wrap: wrap; align-items: center; gap: 0 14px; font-size: 12px; }
  .place:first-child { font: var(--code-font); }

  .outline li { display: flex; align-items: center; gap: 6px; height: 26px; padding: 0 12px; white-space: nowrap; cursor: pointer; }
  .outline .many li { content-visibility: auto; }
  .outline li:hover { background: var(--surface); }
  .outline li[aria-selected="true"] { background: var(--accent-tint); box-shadow: inset 2px 0 var(--accent); }
  .outline .icon, .resource-verdict { color: var(--tone, var(--muted)); }
  .resource-name, .resource-kind { overflow: hidden; text-overflow: ellipsis; }
  .resource-name { font-weight: 600; }
  .resource-kind { flex: 1 1 0; min-width: 4rem; }
  .resource-verdict { font-size: 12px; }
  .expression { resize: none; }
  @media (pointer: coarse) { .outline li { height: 34px; } }

  .json { min-width: 100%; margin: 8px 0; padding-left: 12px; contain: strict; }
  /* The browser goes through every clip in the page after each key, so lines, icons and fold marks have none. */
  .json > div { height: 1lh; contain: size layout; }
  .stale > * { filter: grayscale(1); }
  .changes { display: grid; grid-template-columns: minmax(0, 1fr); gap: 10px; padding: 10px 12px; overflow-wrap: anywhere; }
  del, ins { display: block; padding: 0 6px; background: color-mix(in srgb, var(--tone) 12%, var(--background)); text-decoration: none; white-space: pre-wrap; }
  del { --tone: var(--error); }
  ins { --tone: var(--success); }
  .command { padding: 8px; border-radius: var(--radius); background: var(--surface); white-space: pre-wrap; }
  .copy-status { color: var(--muted); }
  .changes .copy-status { margin-left: 6px; }

  dialog {
    display: flex;
    flex-direction: column;
    gap: 12px;
    width: min(52rem, 100vw - 16px);
    max-width: none;
    height: min(48rem, 100dvh - 32px);
    padding: 14px 16px;
    border: 1px solid var(--border);
    border-radius: calc(var(--radius) * 2);
    background: var(--background);
    box-shadow: var(--shadow);
    color: inherit;
  }
  dialog:not([open]) { display: none; }
  ::backdrop { background: #0b0e1499; }
  h2 { font-size: 16px; }
  .dialog-head, .dialog-row { display: flex; flex-wrap: wrap; align-items: center; justify-content: space-between; gap: 8px; margin: 0; }
  .dialog-row .segmented button { min-height: 28px; padding: 0 10px; }
  .dialog-row label { display: flex; align-items: center; gap: 5px; }
  .dialog-row.end { justify-content: flex-end; }
  .dialog-row .copy-status { order: -1; }
  .review, .output { overflow: auto; border: 1px solid var(--border); border-radius: var(--radius); }
  .review { flex: none; max-height: 38%; }
  .output { flex: 1; padding: 10px 12px; background: var(--surface); }
  .output .problem { margin-bottom: 8px; }
`;
