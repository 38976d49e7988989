import type { Problem, Range } from "plumbline-iac";
import { difference } from "../state/difference.ts";
import type { Session } from "../state/session.ts";
import { assistance } from "./assistance.ts";
import {
  Annotation,
  Compartment,
  Decoration,
  type Diagnostic,
  EditorState,
  EditorView,
  highlightSpecialChars,
  lineNumbers,
  placeholder,
  StateEffect,
  StateField,
  setDiagnostics,
  type TransactionSpec,
  tooltips,
  type ViewUpdate,
} from "./codemirror.ts";
import { folding, unfoldAt } from "./folding.ts";
import { keys } from "./keys.ts";
import { LANGUAGES } from "./languages.ts";
import { LineEnds } from "./line-ends.ts";
import { typingOverSelection } from "./replacing.ts";
import { scrollingInSteps } from "./scrolling.ts";
import { theme } from "./theme.ts";

/** Marks a change that the session already has. */
const fromSession = Annotation.define<true>();
const followLine = StateEffect.define<number | undefined>();
const followedMark = Decoration.line({ class: "followed" });
const followedLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, changes }) {
    const effect = effects.find((effect) => effect.is(followLine));
    if (!effect) return marks.map(changes);
    return effect.value === undefined ? Decoration.none : Decoration.set(followedMark.range(effect.value));
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** CodeMirror as a view of the session's text. It keeps no history of its own. */
export class TextPane {
  readonly parent: Element;
  #session: Session;
  #view: EditorView;
  #ends: LineEnds;
  #problems: Problem[] = [];
  #readonly = new Compartment();
  #language = new Compartment();
  #baseline: string;

  constructor(parent: Element, session: Session) {
    this.parent = parent;
    this.#session = session;
    this.#baseline = session.baseline;
    this.#ends = new LineEnds(session.text);
    this.#view = new EditorView({
      parent,
      doc: this.#ends.normalised,
      extensions: [
        lineNumbers(),
        highlightSpecialChars(),
        placeholder("Paste or type here"),
        folding,
        this.#language.of(LANGUAGES[session.language]),
        followedLine,
        assistance(session, () => this.#ends),
        // Outside the editor itself, whose layout is contained.
        tooltips({ parent: parent as HTMLElement }),
        keys,
        typingOverSelection,
        scrollingInSteps,
        theme,
        this.#readonly.of([]),
        EditorView.contentAttributes.of({ "aria-label": "Document text", tabindex: "0" }),
        EditorView.updateListener.of((update) => this.#updated(update)),
        EditorView.domEventHandlers({
          focus: (_, view) => view.dispatch({ effects: followLine.of(undefined) }),
          // The form must not be used while it shows an older text.
          blur: () => session.pacer.flush(),
        }),
      ],
    });
  }

  /** Catches up with the session. */
  sync(problems: Problem[]): void {
    const { text, readonly, baseline, burst } = this.#session;
    if (text !== this.#ends.text && burst.explains(text)) return;
    const view = this.#view;
    const lockChanged = readonly !== view.state.readOnly;
    if (lockChanged) view.dispatch({ effects: this.#readonly.reconfigure(EditorState.readOnly.of(readonly)) });

    const isEdited = text !== this.#ends.text;
    const isLoad = isEdited && baseline !== this.#baseline;
    const change = isEdited ? this.#takeText(text, isLoad) : {};
    this.#baseline = baseline;

    const isSame = problems.length === this.#problems.length && problems.every((one, at) => one === this.#problems[at]);
    const underlines = lockChanged || !isSame ? this.#takeProblems(problems) : undefined;
    // Each dispatch lays the page out, so the text and its underlines go in one.
    if (isEdited || underlines) view.dispatch(change, { ...underlines, sequential: true });
    if (isLoad) view.scrollDOM.scrollTop = 0;

    const language = LANGUAGES[this.#session.language];
    if (language !== this.#language.get(view.state)) view.dispatch({ effects: this.#language.reconfigure(language) });
  }

  /** Marks the line of a form field and scrolls to it, leaving the focus and the page where they are. */
  follow(pointer: string): void {
    const range = this.#session.lens.locate(this.#session.text, pointer);
    if (range) this.#mark(this.#ends.toView(range.start.offset));
  }

  /** Puts the cursor at an offset and scrolls to it, likewise. */
  moveTo(offset: number): void {
    const anchor = this.#ends.toView(offset);
    this.#view.dispatch({ selection: { anchor }, annotations: fromSession.of(true) });
    this.#mark(anchor, 0.5);
  }

  /** It scrolls if the line is above the view, or further down than this share of it. */
  #mark(position: number, lowest = 0.9): void {
    const view = this.#view;
    const { from } = view.state.doc.lineAt(position);
    view.dispatch({ effects: [followLine.of(from), ...unfoldAt(view.state, from)] });
    const { top, bottom } = view.lineBlockAt(from);
    const { scrollTop, clientHeight } = view.scrollDOM;
    if (top < scrollTop || bottom > scrollTop + clientHeight * lowest)
      view.scrollDOM.scrollTop = top - (clientHeight * lowest) / 3;
  }

  select({ start, end }: Range): void {
    const anchor = this.#ends.toView(start.offset);
    this.#view.focus();
    this.#view.dispatch({
      selection: { anchor, head: this.#ends.toView(end.offset) },
      effects: EditorView.scrollIntoView(anchor, { yMargin: 80 }),
    });
  }

  destroy(): void {
    this.#view.destroy();
  }

  #takeText(text: string, isLoad: boolean): TransactionSpec {
    const ends = new LineEnds(text);
    const changes = difference(this.#ends.normalised, ends.normalised, this.#view.state.selection.main.head);
    this.#ends = ends;
    const change = { changes, annotations: fromSession.of(true) };
    if (isLoad) return { ...change, effects: followLine.of(undefined) };
    const caret = { selection: { anchor: changes.from + changes.insert.length }, scrollIntoView: true };
    // What was typed in the form may arrive just after a click in this pane, which has placed the cursor.
    return this.#view.hasFocus && !this.#session.wasTyped ? { ...change, ...caret } : change;
  }

  #takeProblems(problems: Problem[]): TransactionSpec {
    this.#problems = problems;
    const diagnostics = problems.flatMap((problem) => this.#diagnostic(problem));
    return setDiagnostics(this.#view.state, diagnostics);
  }

  #updated(update: ViewUpdate): void {
    if (update.transactions.some((transaction) => transaction.annotation(fromSession))) return;
    const { from, to, head } = update.state.selection.main;
    // Selecting everything puts the cursor at the end, which says nothing of what to show.
    const selectsAll = from === 0 && to === update.state.doc.length;
    if (update.docChanged) this.#typed(update);
    else if (update.selectionSet && !selectsAll) this.#session.chooseAt(this.#ends.toText(head));
  }

  #typed({ changes, state }: ViewUpdate): void {
    const ends = this.#ends;
    let text = "";
    let copied = 0;
    let replacesAll = false;
    changes.iterChanges((from, to, _, __, inserted) => {
      text += ends.text.slice(copied, ends.toText(from)) + ends.adapt(inserted.toString());
      copied = ends.toText(to);
      replacesAll = from === 0 && to === changes.length;
    });
    this.#ends = new LineEnds(text + ends.text.slice(copied), ends);
    // After a paste over everything the cursor is at the end, which says nothing of what to show.
    const cursor = replacesAll ? undefined : this.#ends.toText(state.selection.main.head);
    this.#session.type(this.#ends.text, cursor);
  }

  #diagnostic(problem: Problem): Diagnostic[] {
    const { range, severity, message, help, fix } = problem;
    if (!range) return [];
    const session = this.#session;
    const checked = session.text;
    // While a large text waits to be checked, its underlines are those of an older one.
    const apply = () => session.text === checked && session.fix(problem);
    return [
      {
        from: this.#ends.toView(range.start.offset),
        to: this.#ends.toView(range.end.offset),
        severity,
        message: help ? `${message}\n${help}` : message,
        actions: fix && !session.readonly ? [{ name: fix.title, apply }] : [],
      },
    ];
  }
}
