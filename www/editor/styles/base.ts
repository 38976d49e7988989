import { css, unsafeCSS } from "lit";
import { LINE_HEIGHT_PX } from "../preview/preview.ts";

/** The theme, which follows the page's `color-scheme`, and the plain controls. Hosts set the `--plumbline-*` properties. */
export const base = css`
  :host {
    --background: var(--plumbline-background, light-dark(#fff, #14181f));
    --surface: var(--plumbline-surface, light-dark(#f6f7f9, #1b212b));
    --text: var(--plumbline-text, light-dark(#1a2230, #e3e8f0));
    --muted: var(--plumbline-muted, light-dark(#5b6678, #9aa6b8));
    --border: var(--plumbline-border, light-dark(#dde1e8, #2c3543));
    --accent: var(--plumbline-accent, light-dark(#2456d6, #8ab0ff));
    --error: var(--plumbline-error, light-dark(#bd2130, #ff8f94));
    --warning: var(--plumbline-warning, light-dark(#8f5600, #efbb5a));
    --success: var(--plumbline-success, light-dark(#16703f, #66d29a));
    --radius: var(--plumbline-radius, 6px);
    --font: 13px / 1.45 var(--plumbline-font, system-ui, "Segoe UI", "Liberation Sans", sans-serif);
    --code-font: 12px / ${unsafeCSS(LINE_HEIGHT_PX)}px var(--plumbline-code-font, ui-monospace, "SF Mono", Menlo, Consolas, monospace);
    --accent-tint: color-mix(in srgb, var(--accent) 10%, var(--background));
    --control-border: color-mix(in srgb, var(--muted) 30%, var(--border));
    --shadow: 0 8px 28px #0003;
    display: flex;
    flex-direction: column;
    container-type: inline-size;
    color: var(--text);
    font: var(--font);
    text-align: start;
  }
  :host(:disabled) { opacity: 0.6; }
  :host([hidden]) { display: none; }
  *, ::before { box-sizing: border-box; }
  p, pre, ul, h2 { margin: 0; padding: 0; }
  ul { list-style: none; }
  code, pre, del, ins { font: var(--code-font); }
  :focus-visible { outline: 2px solid var(--accent); outline-offset: -1px; }
  .scroller:focus-visible, .help-bar:focus-visible { outline-offset: -2px; }

  input, select, textarea, button { margin: 0; color: inherit; font: inherit; }
  input, select, textarea {
    min-width: 0;
    min-height: 28px;
    padding: 3px 8px;
    border: 1px solid var(--control-border);
    border-radius: var(--radius);
    background: var(--background);
    text-overflow: ellipsis;
  }
  select { padding-inline: 4px; }
  option { color: var(--text); }
  textarea { font: var(--code-font); resize: vertical; white-space: pre; }
  textarea.masked { -webkit-text-security: disc; scrollbar-width: none; }
  ::placeholder, select.unset { color: var(--muted); opacity: 1; }
  [readonly], select:disabled { border-color: var(--border); background: var(--surface); opacity: 1; }

  button {
    display: inline-flex;
    align-items: center;
    gap: 5px;
    min-height: 24px;
    padding: 0;
    border: 0;
    border-radius: var(--radius);
    background: none;
    text-align: start;
    cursor: pointer;
  }
  button:disabled, button[aria-disabled="true"] { opacity: 0.45; cursor: default; }
  .button { min-height: 30px; padding: 0 12px; border: 1px solid var(--control-border); font-weight: 600; white-space: nowrap; }
  .button.primary { border-color: var(--accent); background: var(--accent); color: var(--background); }
  .icon-button { flex: none; justify-content: center; width: 28px; height: 28px; color: var(--muted); }
  .icon-button:hover, .button:not(.primary):hover { background: var(--accent-tint); color: var(--text); }
  .link { color: var(--accent); }
  .link:hover { text-decoration: underline; }
  .fix { padding: 2px 8px; background: var(--accent-tint); color: var(--accent); font-weight: 600; }
  .fix:hover, .primary:hover { filter: brightness(1.08) saturate(1.2); }

  .icon { flex: none; width: 16px; height: 16px; overflow: visible; fill: none; stroke: currentColor; stroke-width: 1.5; stroke-linecap: round; stroke-linejoin: round; }
  .muted { color: var(--muted); }
  .error { --tone: var(--error); }
  .warning { --tone: var(--warning); }
  .valid { --tone: var(--success); }
  .unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
  .token-key { color: var(--accent); }
  .token-string { color: var(--success); }
  .token-literal { color: var(--warning); }
  .token-comment { color: var(--muted); font-style: italic; }
`;
