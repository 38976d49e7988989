/** What one tab keeps across a reload, in `sessionStorage`: its exact texts. The format has a fixture in tests/e2e/fixtures. */

import type { EditorState } from "plumbline-iac/kubernetes/editor/slim";
import { type Content, fromStored, toStored } from "../documents/content.ts";
import { session } from "./web-storage.ts";

const VERSION = 1;
const LIST = "plumbline:tab";

/** How a tab's text stands to the draft that all tabs share. */
export interface DraftLink {
  /** The revision that the tab last read or wrote. None while there is no draft. */
  revision?: string;
  openedAt: number;
  /** Whether this tab wrote that revision. */
  isOwn: boolean;
  /** Whether the text has changed since. */
  isBehind: boolean;
  /** How many secrets the text has that the draft lacks. */
  secrets: number;
}

/** What the editor needs besides the texts to go on where it was. */
export type View = Omit<EditorState, "text" | "baseline">;

export interface TabFile {
  content: Content;
  link: DraftLink;
  view?: View;
}

export interface TabList {
  ids: string[];
  current?: string;
}

export function readTabList(): TabList {
  const { version, ids, current } = session.getObject(LIST) ?? {};
  return version === VERSION && Array.isArray(ids) ? { ids: ids.map(String), current: String(current) } : { ids: [] };
}

export function saveTabList(list: TabList): void {
  session.set(LIST, JSON.stringify({ version: VERSION, ...list }));
}

export function readFromTab(id: string): TabFile | undefined {
  const stored = session.getObject(`${LIST}:${id}`);
  const content = stored?.version === VERSION && fromStored(stored);
  return content && stored.link ? { content, link: stored.link as DraftLink, view: stored.view as View } : undefined;
}

/** Whether the browser took it. If not, the older text goes, so that a reload falls back on the draft. */
export function saveInTab(id: string, { content, ...rest }: TabFile): boolean {
  const isSaved = session.set(`${LIST}:${id}`, JSON.stringify({ version: VERSION, ...toStored(content), ...rest }));
  if (!isSaved) removeFromTab(id);
  return isSaved;
}

export function removeFromTab(id: string): void {
  session.remove(`${LIST}:${id}`);
}
