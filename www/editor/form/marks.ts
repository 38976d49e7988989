import type { Problem } from "plumbline-iac";

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** Gives controls their errors as native validity. `reportToForm` does too, but goes through every control to do it. */
export class Marks {
  #marked = new Set<Control>();

  show(form: HTMLFormElement, problems: Problem[]): void {
    const messages = new Map<Control, string[]>();
    for (const { pointer, message } of problems.filter(({ severity }) => severity === "error")) {
      for (const control of controlsNamed(form, pointer))
        messages.set(control, [...(messages.get(control) ?? []), message]);
    }
    for (const control of [...this.#marked].filter((control) => !messages.has(control))) {
      control.setCustomValidity("");
      control.removeAttribute("aria-invalid");
    }
    for (const [control, lines] of messages) {
      control.setCustomValidity(lines.join("\n"));
      control.setAttribute("aria-invalid", "true");
    }
    this.#marked = new Set(messages.keys());
  }
}

function controlsNamed(form: HTMLFormElement, name: string): Control[] {
  const found = form.elements.namedItem(name);
  if (found === null) return [];
  return (found instanceof RadioNodeList ? Array.from(found) : [found]) as Control[];
}
