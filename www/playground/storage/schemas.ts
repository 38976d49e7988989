/** The loaded package schemas and CRDs, in IndexedDB. The format has a fixture in tests/e2e/fixtures. */

import { createStore, del, set, values } from "idb-keyval";

const VERSION = 1;

export interface StoredSchema {
  /** A schema replaces an earlier one with the same key. */
  key: string;
  kind: "package" | "crds";
  title: string;
  file: Blob;
  loadedAt: number;
}

const store = createStore("plumbline", "schemas");
/** IndexedDB has no event that tells other tabs of a change. */
const news = new BroadcastChannel("plumbline:schemas");

export function onChangeInOtherTab(listener: () => void): void {
  news.addEventListener("message", listener);
}

/** Oldest first. A record from a newer playground is left where it is. */
export async function readSchemas(): Promise<StoredSchema[]> {
  const records = await values<StoredSchema & { version: number }>(store);
  return records.filter(({ version }) => version === VERSION).sort((one, other) => one.loadedAt - other.loadedAt);
}

export async function saveSchema(schema: StoredSchema): Promise<void> {
  await set(schema.key, { ...schema, version: VERSION }, store);
  news.postMessage("saved");
}

export async function removeSchema(key: string): Promise<void> {
  await del(key, store);
  news.postMessage("removed");
}
