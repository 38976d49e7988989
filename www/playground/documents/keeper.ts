/** Keeps one document in two places: exactly in this tab, and without its secrets as a draft that all tabs share. */

import { findGaps, type Redaction } from "plumbline-iac/kubernetes/slim";
import { type Draft, readDraft, removeDraft, saveDraft } from "../storage/drafts.ts";
import { type DraftLink, removeFromTab, saveInTab } from "../storage/tab.ts";
import type { OpenDocument } from "./document.ts";

const SAVE_AFTER_MS = 700;

export interface KeeperListener {
  /** What `obstacle`, `isInTab` or `link` says has changed. */
  saved(): void;
  /** Another tab went on from this tab's text, which now shows that. */
  followed(): void;
  /** Another tab has closed the file, which discarded its draft. */
  discarded(): void;
  /** This tab and another have each changed the draft `otherId`, so this one now saves under a new id. */
  parted(otherId: string): void;
}

export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");
}

export class Keeper {
  id: string;
  link: DraftLink;
  /** Why the draft is behind the text. */
  obstacle: "storage" | "syntax" | "checker" | undefined;
  /** False if the browser refused the exact text. */
  isInTab = true;

  #document: OpenDocument;
  #listener: KeeperListener;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isTabBehind = true;
  #baseline: { text: string; redacted: string } | undefined;

  constructor(id: string, link: DraftLink, document: OpenDocument, listener: KeeperListener) {
    this.id = id;
    this.link = link;
    this.#document = document;
    this.#listener = listener;
  }

  /** Whether a reload would lose something. */
  get isAtRisk(): boolean {
    return !this.isInTab && (this.link.isBehind || this.link.secrets > 0);
  }

  /** The document has changed. */
  touch(): void {
    this.link.isBehind = this.#isTabBehind = true;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.save(), SAVE_AFTER_MS);
  }

  /** For a change that is not worth a draft, such as another example or another resource on show. */
  saveInTab(): void {
    this.#isTabBehind = true;
    this.save();
  }

  /** A schema has come, which may call more of the text secret. */
  redactAgain(): void {
    this.#baseline = undefined;
    if (this.link.revision) this.touch();
  }

  save(): void {
    clearTimeout(this.#timer);
    this.reconcile();
    try {
      if (this.link.isBehind && !this.#document.awaitsSchemas) this.#saveDraft();
    } catch {
      // The tab must keep the text even if its secrets cannot be looked for.
      this.obstacle = "checker";
    }
    if (this.#isTabBehind) {
      const { content, view } = this.#document;
      this.isInTab = saveInTab(this.id, { content, view, link: this.link });
    }
    this.#isTabBehind = false;
    this.#listener.saved();
  }

  discard(): void {
    clearTimeout(this.#timer);
    removeFromTab(this.id);
    // What another tab has written since is that tab's to keep.
    if (this.link.revision && readDraft(this.id)?.revision === this.link.revision) removeDraft(this.id);
  }

  /** Takes account of what another tab has done to the draft. */
  reconcile(): void {
    const [draft, link] = [readDraft(this.id), this.link];
    if (draft?.revision === link.revision) return;
    this.#isTabBehind = true;
    if (!draft) {
      link.revision = undefined;
      if (!link.isBehind) this.#listener.discarded();
    } else if (this.#losesNothingTo(draft)) {
      const isNews = draft.content.text !== this.#document.editor.text;
      this.#document.load(draft.content);
      this.link = linkTo(draft);
      if (isNews) this.#listener.followed();
    } else {
      const otherId = this.id;
      removeFromTab(otherId);
      this.id = newId();
      this.link = { ...linkTo(undefined), isBehind: true };
      this.#listener.parted(otherId);
    }
  }

  #losesNothingTo({ parent, content }: Draft): boolean {
    const { isBehind, secrets, isOwn, revision } = this.link;
    // The other tab may have a schema that calls more of this text secret.
    const hasNewGaps = findGaps(content.text).length > findGaps(this.#document.editor.text).length;
    return !isBehind && secrets === 0 && (!isOwn || (parent === revision && !hasNewGaps));
  }

  #saveDraft(): void {
    const { content } = this.#document;
    const { revision: parent, openedAt } = this.link;
    const { text, gaps } = this.#redact(content.text);
    // A slip in the syntax must not wipe out the last draft whose secrets could be found.
    this.obstacle = parent && gaps.some(({ reason }) => reason === "broken") ? "syntax" : undefined;
    if (this.obstacle) return;

    if (this.#baseline?.text !== content.baseline) {
      const redacted = content.baseline === content.text ? text : this.#redact(content.baseline).text;
      this.#baseline = { text: content.baseline, redacted };
    }
    const draft = {
      content: { ...content, text, baseline: this.#baseline.redacted },
      revision: newId(),
      parent,
      openedAt,
    };
    this.#isTabBehind = true;
    if (isSame(readDraft(this.id), draft)) this.link = { ...this.link, isBehind: false, secrets: gaps.length };
    else if (saveDraft(this.id, draft)) this.link = { ...linkTo(draft), isOwn: true, secrets: gaps.length };
    else this.obstacle = "storage";
  }

  /** A draft keeps the values that have no schema, or little would be left of most Terraform files. */
  #redact(text: string): Redaction {
    return this.#document.open(text).redact({ keepUnchecked: !this.#document.missingModel });
  }
}

/** For a document that shows this draft, or that has none yet. */
export function linkTo(draft: Draft | undefined): DraftLink {
  const { revision, openedAt = Date.now() } = draft ?? {};
  return { revision, openedAt, isOwn: false, isBehind: false, secrets: 0 };
}

function isSame(stored: Draft | undefined, { content }: Draft): boolean {
  const keys = ["name", "model", "choice", "text", "baseline"] as const;
  return keys.every((key) => stored?.content[key] === content[key]);
}
