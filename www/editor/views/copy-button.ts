import { html, type TemplateResult } from "lit";
import { icon } from "./icons.ts";

const FEEDBACK_MS = 2500;

/** A button that puts `text` on the clipboard, and says beside itself whether that worked. */
export function copyButton(label: string, text: string, look = "", done = "Copied"): TemplateResult {
  const copy = async (event: Event) => {
    const status = (event.currentTarget as Element).nextElementSibling;
    if (!status) return;
    try {
      await navigator.clipboard.writeText(text);
      status.textContent = done;
      setTimeout(() => status.replaceChildren(), FEEDBACK_MS);
    } catch {
      status.textContent = "This browser refused to copy. Select the text and copy it yourself.";
    }
  };
  return html`
    <button type="button" class="button ${look}" ?disabled=${!text} @click=${copy}>${icon("copy")}${label}</button>
    <span class="copy-status" role="status"></span>`;
}
