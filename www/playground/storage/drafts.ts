/** One draft for each model, in `localStorage`. The format has a fixture in tests/e2e/fixtures. */

const VERSION = 1;

export interface Draft {
  text: string;
  /** The text as it was loaded, for the diff. */
  baseline: string;
  secretsRemoved: number;
}

const keyOf = (model: string) => `plumbline:draft:${model}`;

/** The draft, if there is one. One that cannot be read is set aside, so that the next save does not destroy it. */
export function readDraft(model: string): Draft | "unreadable" | undefined {
  let stored: string | null = null;
  try {
    stored = localStorage.getItem(keyOf(model));
    if (stored === null) return undefined;
    const { version, text, baseline, secretsRemoved } = JSON.parse(stored);
    if (version === VERSION && typeof text === "string" && typeof baseline === "string") {
      return { text, baseline, secretsRemoved: Number(secretsRemoved) };
    }
  } catch {
    if (stored === null) return undefined;
  }
  store(unreadableKeyOf(model), stored);
  return "unreadable";
}

export function unreadableKeyOf(model: string): string {
  return `${keyOf(model)}:unreadable`;
}

/** Whether the browser took it. */
export function saveDraft(model: string, draft: Draft): boolean {
  return store(keyOf(model), JSON.stringify({ version: VERSION, ...draft }));
}

function store(key: string, value: string): boolean {
  try {
    localStorage.setItem(key, value);
    return true;
  } catch {
    return false;
  }
}
