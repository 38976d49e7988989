/** The drafts in `localStorage`, which hold no secrets. Each version has a fixture in tests/e2e/fixtures. */

import { type Content, fromStored, fromVersion1, toStored } from "../documents/content.ts";
import { local } from "./web-storage.ts";

const VERSION = 2;
const PREFIX = "plumbline:draft:";
const SET_ASIDE = ":unreadable";

export interface Draft {
  content: Content;
  /** New at each save. With `parent`, the one before, it lets a tab tell whether another went on from its text. */
  revision: string;
  parent?: string;
  /** When the file was first opened, which gives the files their order. */
  openedAt: number;
}

export function draftIdOf(key: string | null): string | undefined {
  return key?.startsWith(PREFIX) && !key.endsWith(SET_ASIDE) ? key.slice(PREFIX.length) : undefined;
}

export function readDraft(id: string): Draft | undefined {
  const stored = local.getObject(PREFIX + id);
  if (stored?.version === 1) return migrate(id, stored);
  const content = stored?.version === VERSION && fromStored(stored);
  if (!content || typeof stored.revision !== "string") return undefined;
  const parent = typeof stored.parent === "string" ? stored.parent : undefined;
  return { content, revision: stored.revision, parent, openedAt: Number(stored.openedAt) || 0 };
}

/** In version 1, a draft's id is the name of its model. */
function migrate(id: string, { text, baseline, secretsRemoved }: Record<string, unknown>): Draft | undefined {
  if (typeof text !== "string" || typeof baseline !== "string") return undefined;
  const unknownsAreGaps = Number(secretsRemoved) > 0 || undefined;
  return { content: { ...fromVersion1(id, text), baseline, unknownsAreGaps }, revision: "1", openedAt: 0 };
}

/** The drafts, oldest first. One that cannot be read is copied aside, so that no later save destroys it. */
export function readAllDrafts(): { drafts: Map<string, Draft>; setAside: string[] } {
  const drafts: [string, Draft][] = [];
  const setAside: string[] = [];
  for (const key of local.keys().sort()) {
    const id = draftIdOf(key);
    if (id === undefined) continue;
    const draft = readDraft(id);
    if (draft) drafts.push([id, draft]);
    else if (local.get(key + SET_ASIDE) !== local.get(key)) {
      setAside.push(local.set(key + SET_ASIDE, local.get(key) ?? "") ? key + SET_ASIDE : key);
    }
  }
  return { drafts: new Map(drafts.sort(([, one], [, other]) => one.openedAt - other.openedAt)), setAside };
}

/** Whether the browser took it. */
export function saveDraft(id: string, { content, ...history }: Draft): boolean {
  return local.set(PREFIX + id, JSON.stringify({ version: VERSION, ...toStored(content), ...history }));
}

export function removeDraft(id: string): void {
  local.remove(PREFIX + id);
}
