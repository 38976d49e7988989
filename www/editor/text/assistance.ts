/** Completion and hover help in the text pane, both answered by the model. */

import { html, render } from "lit";
import { pathOf } from "../state/pointers.ts";
import type { Session } from "../state/session.ts";
import {
  autocompletion,
  CompletionContext,
  type CompletionResult,
  closeCompletion,
  EditorView,
  type Extension,
  hoverTooltip,
  insertCompletionText,
  keymap,
  Prec,
  selectedCompletion,
  type Tooltip,
} from "./codemirror.ts";
import type { LineEnds } from "./line-ends.ts";
import { insertDirectly } from "./replacing.ts";

export function assistance(session: Session, lineEnds: () => LineEnds): Extension {
  /** Where the word starts that the model had nothing for, so the rest of it costs no further call. */
  let barrenWord = -1;

  function isInBarrenWord(context: CompletionContext): boolean {
    const { from } = wordBefore(context);
    return from === barrenWord && context.pos > from + 1 && !context.matchBefore(/fn::\w*/);
  }

  /**
   * Puts in a letter of such a word at once. Left to the browser, it would be read back from the page, and
   * then cost a timer and a frame to offer nothing.
   */
  function typeQuietly(event: InputEvent, view: EditorView): boolean {
    const { empty, head } = view.state.selection.main;
    if (!isPlainLetter(event) || !empty) return false;
    return isInBarrenWord(new CompletionContext(view.state, head, false)) && insertDirectly(event, view, "input");
  }

  function complete(context: CompletionContext): CompletionResult | null {
    const { from, inReference } = wordBefore(context);
    const invited = from < context.pos || inReference || context.matchBefore(/[:=] $/);
    const validFor = inReference ? /^[\w:/-]*$/ : /^(?!fn::$)[\w:/.-]*$/;
    if (!context.explicit && (!invited || isInBarrenWord(context))) return null;

    const ends = lineEnds();
    const completions = session.complete(ends.text, ends.toText(context.pos));
    barrenWord = completions.length === 0 ? from : -1;
    const options = completions.map(({ label, kind, type, help, insert, range }, index) => ({
      label,
      type: kind,
      detail: type,
      info: help,
      sortText: String(index).padStart(6),
      // The user may have typed on since the range was given, so its end is measured from the caret.
      apply(view: EditorView, _: unknown, __: number, caret: number) {
        const end = caret + ends.toView(range.end.offset) - context.pos;
        const start = ends.toView(range.start.offset);
        // In a new block of Terraform, typing goes on between the braces.
        const inside = insert.endsWith(" {}") && { selection: { anchor: start + insert.length - 1 } };
        view.dispatch({ ...insertCompletionText(view.state, insert, start, end), ...inside });
      },
    }));
    return options.length > 0 ? { from, options, validFor } : null;
  }

  function hover(_: EditorView, position: number): Tooltip | null {
    const ends = lineEnds();
    const found = session.hover(ends.text, ends.toText(position));
    if (!found) return null;
    const dom = document.createElement("div");
    dom.className = "hover-help";
    render(
      html`<code>${pathOf(found.pointer)}</code> <span class="muted">${found.type}</span><p>${found.help}</p>`,
      dom,
    );
    return {
      pos: ends.toView(found.range.start.offset),
      end: ends.toView(found.range.end.offset),
      create: () => ({ dom }),
    };
  }

  return [
    Prec.highest(keymap.of([{ key: "Enter", run: dismissIfTyped }])),
    autocompletion({ override: [complete], icons: false }),
    EditorView.domEventHandlers({ beforeinput: typeQuietly }),
    hoverTooltip(hover, { hideOnChange: true }),
  ];
}

/** An input method or a keyboard's correction may be composing, or replacing what is there. */
function isPlainLetter(event: InputEvent): boolean {
  const replacesNothing = event.getTargetRanges().every((range) => range.collapsed);
  return replacesNothing && !event.isComposing && /^\w$/.test(event.data ?? "");
}

/** Where the word at the cursor starts. In a Pulumi program's `${a.b}`, each name between the dots is a word of its own. */
function wordBefore(context: CompletionContext): { from: number; inReference: boolean } {
  const inReference = context.matchBefore(/\$\{[^\s}]*/) !== null;
  const from = context.matchBefore(inReference ? /\w[\w:/-]*/ : /\w[\w:/.-]*/)?.from ?? context.pos;
  return { from, inReference };
}

/** A value that is typed in full leaves nothing to complete, so Enter goes on to break the line. */
function dismissIfTyped(view: EditorView): boolean {
  const chosen = selectedCompletion(view.state);
  if (chosen?.type !== "value") return false;
  const { head } = view.state.selection.main;
  if (view.state.sliceDoc(Math.max(0, head - chosen.label.length), head) === chosen.label) closeCompletion(view);
  return false;
}
