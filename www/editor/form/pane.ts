import { html, nothing, type TemplateResult } from "lit";
import { icon } from "../views/icons.ts";
import { fixButton } from "../views/problem.ts";
import { fieldView } from "./field.ts";
import type { Form } from "./form.ts";
import { helpBar } from "./help.ts";
import { ownProblems } from "./notes.ts";
import { objectBody } from "./object.ts";
import { keepLines } from "./several-lines.ts";
import { isBranch, rootSlot } from "./slot.ts";

export function formPane(form: Form): TemplateResult {
  const { session } = form;
  const root = rootSlot(session.base, session.maskedSubject, session.readonly, form.patterns);
  const catchUp = () => {
    session.pacer.flush();
    session.burst.end();
  };
  const flush = { handleEvent: catchUp, capture: true };
  const onLines = (event: ClipboardEvent | DragEvent) => keepLines(form, event);
  const body = isBranch(root)
    ? [ownProblems(form, root), objectBody(form, root, form.shape(0))]
    : fieldView(form, root, "document");
  return html`
    <div class="pane form" part="form">
      <div class="pane-head">
        <span class="title">Form</span><span class="muted name">${session.model.name}</span>
      </div>
      ${session.inspection.readable ? nothing : waitingNotice(form)}
      <form class="scroller" aria-label="${session.model.name} form" novalidate autocomplete="off" spellcheck="false" autocapitalize="off"
        tabindex=${session.inspection.readable ? nothing : 0}
        @submit=${(event: Event) => event.preventDefault()}
        @focusin=${(event: Event) => noteFocus(form, event.target as Element)}
        @focusout=${flush} @paste=${flush}>
        <fieldset ?disabled=${!session.inspection.readable} @paste=${onLines} @drop=${onLines}>${body}</fieldset>
      </form>
      ${helpBar(form)}
    </div>`;
}

export function afterFormDrawn(form: Form, root: ParentNode): void {
  const element = root.querySelector<HTMLFormElement>(".form form");
  if (!element) return;
  form.marks.show(element, form.problems);

  const selectors = form.focusNext.splice(0);
  const place = selectors.map((selector) => element.querySelector<HTMLElement>(selector)).find(Boolean);
  // Focusing draws again, which must not begin inside this drawing.
  if (place) queueMicrotask(() => controlIn(place).focus());
}

function controlIn(place: HTMLElement): HTMLElement {
  return place.querySelector<HTMLElement>("input, select:enabled, textarea") ?? place.querySelector("button") ?? place;
}

/** In a narrow layout the help floats over the foot of the screen, where the user may just have tapped. */
function uncover(control: Element): void {
  const help = control.closest(".form")?.querySelector(".help-bar");
  if (!help || !control.matches("input, select, textarea")) return;
  const isCovered = control.getBoundingClientRect().bottom > help.getBoundingClientRect().top;
  if (isCovered) control.scrollIntoView({ block: "end" });
}

function noteFocus(form: Form, target: Element): void {
  requestAnimationFrame(() => uncover(target));
  const pointer = target.getAttribute("name") ?? target.closest("[data-pointer]")?.getAttribute("data-pointer");
  if (typeof pointer !== "string" || pointer === form.focused) return;
  form.focused = pointer;
  form.listener.focused(pointer);
  form.listener.redraw();
}

function waitingNotice({ session }: Form): TemplateResult {
  const cause = session.inspection.problems.find((problem) => problem.code.startsWith("syntax/"));
  return html`
    <p class="notice warning" role="status">
      ${icon("warning")}
      <span>
        The text cannot be read${cause?.range ? ` at line ${cause.range.start.line}` : ""}.
        The form holds its last good state and waits until the text is mended.
        ${cause && !session.readonly ? fixButton(cause, () => session.fix(cause)) : nothing}
      </span>
    </p>`;
}
