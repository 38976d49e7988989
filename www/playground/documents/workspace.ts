import type { Library } from "../library/library.ts";
import type { Notice, Notify } from "../notice.ts";
import { draftIdOf, readAllDrafts, readDraft } from "../storage/drafts.ts";
import { readSetting, saveSetting } from "../storage/settings.ts";
import { type DraftLink, readFromTab, readTabList, saveTabList } from "../storage/tab.ts";
import { type Content, PROGRAM } from "./content.ts";
import { OpenDocument } from "./document.ts";
import { Keeper, linkTo, newId } from "./keeper.ts";

export interface OpenFile {
  document: OpenDocument;
  keeper: Keeper;
  /** The id of the draft from which this one parted, until the user has chosen between them. */
  rivalId?: string;
}

interface Host {
  library: Library;
  notify: Notify;
  redraw(): void;
}

/** The files that are open in this tab. */
export class Workspace {
  files: OpenFile[] = [];
  current: OpenFile;
  #host: Host;
  #first: Content;

  /** `first` is shown where nothing else is open. */
  constructor(host: Host, first: Content) {
    this.#host = host;
    this.#first = first;
    const list = readTabList();
    const { drafts, setAside } = readAllDrafts();
    for (const id of new Set([...list.ids, ...drafts.keys()])) {
      const [own, draft] = [readFromTab(id), drafts.get(id)];
      if (own) this.#add(id, own.content, own.link).document.view = own.view;
      else if (draft) this.#add(id, draft.content, linkTo(draft));
    }
    const wanted = list.current ?? readSetting("draft") ?? readSetting("model");
    this.current = this.#find(wanted) ?? this.files[0] ?? this.#addExample(first);
    this.show(this.current);
    if (setAside.length > 0) host.notify(setAsideNotice(setAside));

    addEventListener("storage", ({ key }) => this.#find(draftIdOf(key))?.keeper.save());
    addEventListener("pagehide", () => this.save());
    document.addEventListener("visibilitychange", () => this.save());
    addEventListener("beforeunload", (event) => {
      this.save();
      // Nothing tells a reload from closing the tab, which would lose what has no draft.
      if (this.files.some(({ keeper }) => keeper.isAtRisk || keeper.obstacle)) event.preventDefault();
    });
  }

  show(file: OpenFile): void {
    this.current = file;
    file.document.refresh();
    this.#saveList();
    saveSetting("draft", file.keeper.id);
    this.#host.redraw();
  }

  /** The schemas have changed, and may call more of each file secret. */
  redactAgain(): void {
    for (const { keeper } of this.files) keeper.redactAgain();
  }

  /** Opens a file beside the others. One that is open already with this very text is shown instead. */
  open(content: Content, { savesNow = true } = {}): OpenFile {
    const isSame = ({ document }: OpenFile) =>
      (["name", "model", "text", "encoding"] as const).every((key) => document.content[key] === content[key]);
    let file = this.files.find(isSame);
    if (!file) {
      file = this.#add(newId(), content, { ...linkTo(undefined), isBehind: savesNow });
      file.keeper.save();
    }
    this.show(file);
    return file;
  }

  /** Shows the file that began as this example, or else the example. */
  showExample(example: Content): void {
    this.show(this.files.findLast(({ document }) => document.choice === example.choice) ?? this.#addExample(example));
  }

  /** A name that no open file has. */
  freeName(wanted: string): string {
    const isTaken = (name: string) => this.files.some(({ document }) => document.name === name);
    let name = wanted;
    for (let number = 2; isTaken(name); number++) name = wanted.replace(/(-\d+)?(\.[^.]*)?$/, `-${number}$2`);
    return name;
  }

  close(file: OpenFile): void {
    const index = this.files.indexOf(file);
    this.files = this.files.filter((other) => other !== file);
    file.keeper.discard();
    if (file === this.current) this.current = this.files[index] ?? this.files.at(-1) ?? this.#addExample(this.#first);
    this.show(this.current);
  }

  /** Ends a conflict with another tab by opening that tab's version, in the place of this one or beside it. */
  openRival(file: OpenFile, keepsOwn: boolean): void {
    const id = file.rivalId ?? "";
    const draft = readDraft(id);
    file.rivalId = undefined;
    const rival = this.#find(id) ?? (draft && this.#add(id, draft.content, linkTo(draft)));
    if (rival && !keepsOwn) this.close(file);
    this.show(rival ?? file);
  }

  save(): void {
    for (const { keeper } of this.files) keeper.save();
    this.current.keeper.saveInTab();
  }

  /** An example's draft has the choice's id, so that two tabs which start on it work on one draft. */
  #addExample(example: Content): OpenFile {
    const id = example.choice ?? "";
    const draft = readDraft(id);
    const isFree = !this.#find(id) && (!draft || draft.content.choice === id);
    return isFree
      ? this.#add(id, draft?.content ?? example, linkTo(draft))
      : this.#add(newId(), example, linkTo(undefined));
  }

  #add(id: string, content: Content, link: DraftLink): OpenFile {
    const { library, notify, redraw } = this.#host;
    let { name } = content;
    const document: OpenDocument = new OpenDocument(content, library, () => {
      // Every key comes here, and only the first of them changes what the page says.
      if (!keeper.link.isBehind || document.name !== name) redraw();
      name = document.name;
      keeper.touch();
    });
    const keeper: Keeper = new Keeper(id, link, document, {
      saved: redraw,
      followed: () => {
        if (file !== this.current) return;
        notify({ text: `${document.name} now shows the changes that were made in another tab. Undo takes them back.` });
      },
      discarded: () => {
        const text = `The draft of ${document.name} was discarded in another tab. It is kept in this tab only, until you edit it again.`;
        if (document.isEdited) notify({ tone: "warning", text });
      },
      parted: (otherId) => {
        file.rivalId = otherId;
        // Two drafts of one example would look alike in the next tab. A user's own file keeps its name.
        if (document.choice && document.name !== PROGRAM) document.change({ name: this.freeName(document.name) });
        this.#saveList();
      },
    });
    const file: OpenFile = { document, keeper };
    this.files.push(file);
    return file;
  }

  #find(id: string | null | undefined): OpenFile | undefined {
    return this.files.find(({ keeper }) => keeper.id === id);
  }

  #saveList(): void {
    saveTabList({ ids: this.files.map(({ keeper }) => keeper.id), current: this.current.keeper.id });
  }
}

function setAsideNotice(keys: string[]): Notice {
  const text = `A saved draft is damaged or from a newer playground. It is kept in local storage as ${keys.join(", ")}.`;
  return { tone: "warning", text };
}
