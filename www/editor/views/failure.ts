import { html } from "lit";

/** A view or, if drawing it throws, the reason in its place. The rest of the editor, and the text, stay. */
export function orFailure(draw: () => unknown): unknown {
  try {
    return draw();
  } catch (error) {
    return html`<p class="notice error" role="alert">${error instanceof Error ? error.message : error}</p>`;
  }
}
