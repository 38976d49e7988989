import { html, type TemplateResult } from "lit";

/** A row of buttons of which one is pressed. `choices` maps each value to its label. */
export function segmented<Value extends string>(
  label: string,
  choices: Partial<Record<Value, string>>,
  current: Value,
  choose: (value: Value) => void,
  disabled = false,
): TemplateResult {
  const button = (value: Value) => html`
    <button type="button" aria-pressed=${value === current} ?disabled=${disabled} @click=${() => choose(value)}>
      ${choices[value]}
    </button>`;
  return html`<div class="segmented" role="group" aria-label=${label}>${(Object.keys(choices) as Value[]).map(button)}</div>`;
}
