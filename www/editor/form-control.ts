/** What makes the editor a control of the `<form>` around it: a name, a value, a validity and a reset. */

import { LitElement } from "lit";
import type { Report } from "plumbline-iac";
import { pathOf } from "./state/pointers.ts";

export abstract class FormControl extends LitElement {
  static formAssociated = true;

  #internals = this.attachInternals();
  #customMessage = "";
  #isDisabled = false;

  abstract text: string;
  abstract readonly report: Report;

  constructor() {
    super();
    // The check of a large text waits for a pause, which a click on Submit must not outrun.
    this.addEventListener("focusout", () => this.tellForm());
  }

  /** The name under which the form submits `text`. */
  get name(): string {
    return this.getAttribute("name") ?? "";
  }

  set name(name: string) {
    this.setAttribute("name", name);
  }

  get disabled(): boolean {
    return this.hasAttribute("disabled");
  }

  set disabled(disabled: boolean) {
    this.toggleAttribute("disabled", Boolean(disabled));
  }

  get form(): HTMLFormElement | null {
    return this.#internals.form;
  }

  get labels(): NodeList {
    return this.#internals.labels;
  }

  get willValidate(): boolean {
    return this.#internals.willValidate;
  }

  get validity(): ValidityState {
    return this.#current.validity;
  }

  get validationMessage(): string {
    return this.#current.validationMessage;
  }

  checkValidity(): boolean {
    return this.#current.checkValidity();
  }

  reportValidity(): boolean {
    return this.#current.reportValidity();
  }

  setCustomValidity(message: string): void {
    this.#customMessage = String(message);
    this.tellForm();
  }

  formAssociatedCallback(): void {
    this.tellForm();
  }

  formDisabledCallback(isDisabled: boolean): void {
    this.#isDisabled = isDisabled;
    this.requestUpdate();
  }

  formResetCallback(): void {
    this.reset();
    this.tellForm();
  }

  /** Goes back to the baseline. */
  protected abstract reset(): void;

  /** Whether it is disabled, by itself or by a fieldset around it. */
  protected get isDisabled(): boolean {
    return this.#isDisabled;
  }

  /** Hands the text and the verdict to the form. Without one, the verdict waits until somebody asks. */
  protected tellForm(): void {
    if (this.form) this.#update();
  }

  get #current(): ElementInternals {
    this.#update();
    return this.#internals;
  }

  #update(): void {
    // With no state, the browser keeps no copy of the text, which may hold secrets.
    this.#internals.setFormValue(this.text, null);
    const message = this.#customMessage || messageOf(() => this.report);
    const anchors = ['[aria-invalid="true"]', ".problems button", "input, button"];
    const anchor = anchors.map((selector) => this.shadowRoot?.querySelector<HTMLElement>(selector)).find(Boolean);
    this.#internals.setValidity({ customError: message !== "" }, message, anchor ?? undefined);
  }
}

/** What the browser says when it refuses to submit. */
function messageOf(judge: () => Report): string {
  try {
    const [first, ...others] = judge().problems.filter(({ severity }) => severity === "error");
    if (!first) return "";
    const place = pathOf(first.pointer);
    return `${place && `${place}: `}${first.message}${others.length > 0 ? ` (and ${others.length} more)` : ""}`;
  } catch (error) {
    // The wasm is not there yet, or the model does not exist. What was not checked must not be submitted as valid.
    return `The document is not checked: ${error instanceof Error ? error.message : error}`;
  }
}
