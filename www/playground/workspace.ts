import type { EditorModel } from "plumbline-iac/editor/slim";
import { FIRST_MODEL, resolveModel } from "../editor/state/model.ts";
import { count } from "../editor/views/words.ts";
import { examples } from "./examples/index.ts";
import type { Notify } from "./notice.ts";
import { OpenDocument } from "./open-document.ts";
import { withoutSecrets } from "./secrets.ts";
import { type Draft, readDraft, saveDraft, unreadableKeyOf } from "./storage/drafts.ts";
import { saveSetting } from "./storage/settings.ts";
import { encodeLink } from "./storage/share-link.ts";

/** The user's drafts, and the document of a share link, which is kept apart from them. */
export class Workspace {
  readonly drafts = new Map<string, OpenDocument>();
  shared: OpenDocument | undefined;
  #draft: OpenDocument;
  #notify: Notify;

  constructor(model: EditorModel | undefined, notify: Notify) {
    this.#notify = notify;
    this.#draft = this.#openDraft(model ?? resolveModel(FIRST_MODEL));
  }

  get current(): OpenDocument {
    return this.shared ?? this.#draft;
  }

  showDraft(model: EditorModel): void {
    this.current.save();
    if (this.shared) history.pushState(null, "", location.pathname + location.search);
    this.shared = undefined;
    this.#draft = this.drafts.get(model.name) ?? this.#openDraft(model);
    this.#draft.model = model;
    saveSetting("model", model.name);
  }

  /** Replaces a model's draft, as a step that can be undone. */
  async load(model: EditorModel, text: string): Promise<void> {
    this.showDraft(model);
    const draft = this.#draft;
    const losesEdits = draft.editor.dirty && draft.editor.text !== text;
    this.#notify(losesEdits ? { text: "This replaced your edited draft. Undo brings it back." } : undefined);
    // An editor that has not been drawn would take the new text as its start, with nothing to undo.
    await draft.editor.updateComplete;
    draft.load(text);
  }

  /** Edits to a shared document go to the address bar, so that they survive a reload without touching a draft. */
  showShared(model: EditorModel, text: string): void {
    this.current.save();
    const shared: OpenDocument = new OpenDocument(model, { text, baseline: text }, async ({ text }) => {
      const fragment = await encodeLink({ model: model.name, text }).catch((error) => this.#notify(error));
      if (fragment && this.shared === shared) history.replaceState(null, "", `#${fragment}`);
    });
    this.shared = shared;
  }

  async shareLink(): Promise<{ link: string; secretsRemoved: number }> {
    const { model, editor } = this.current;
    const safe = withoutSecrets(model, editor.text);
    if (!safe) throw new Error("Secrets cannot be safely removed from this text. Mend its syntax, then share it.");
    const { text, removed } = safe;
    const link = new URL(`#${await encodeLink({ model: model.name, text })}`, location.href).href;
    return { link, secretsRemoved: removed };
  }

  #openDraft(model: EditorModel): OpenDocument {
    const { name } = model;
    const stored = readDraft(name);
    if (stored === "unreadable") {
      const text = `The saved ${name} draft is damaged or from a newer playground. It is kept in local storage as ${unreadableKeyOf(name)}.`;
      this.#notify({ tone: "warning", text });
    } else if (stored?.secretsRemoved) {
      this.#notify({
        text: `Drafts are saved without secrets, so ${count(stored.secretsRemoved, "value")} in this one became unknown.`,
      });
    }
    const example = examples.get(name)?.clean ?? "";
    const start = typeof stored === "object" ? stored : { text: example, baseline: example };
    const draft = new OpenDocument(model, start, (draft) => this.#save(name, draft));
    this.drafts.set(name, draft);
    return draft;
  }

  #save(model: string, draft: Draft): void {
    if (saveDraft(model, draft)) return;
    const text =
      "This draft could not be saved: the browser's storage is full or blocked. Download it before you leave.";
    this.#notify({ tone: "warning", text });
  }
}
