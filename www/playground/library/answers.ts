/** Typing a token asks for each of its beginnings, so only the latest answers are kept. */
const KEPT = 24;

/** Answers that take a while, for a caller that cannot wait. One that failed stays without a value. */
export class Answers<Value> {
  #entries = new Map<string, { value?: Value; pending?: Promise<void> }>();
  #arrived: () => void;

  constructor(arrived: () => void) {
    this.#arrived = arrived;
  }

  /** The answer, if it has come. The first call for a key starts `fetch`. */
  get(key: string, fetch: () => Promise<Value>): Value | undefined {
    const known = this.#entries.get(key);
    const entry = known ?? {};
    // A map keeps the order of insertion, so its first key is the one that was used longest ago.
    this.#entries.delete(key);
    this.#entries.set(key, entry);
    for (const oldest of [...this.#entries.keys()].slice(0, -KEPT)) this.#entries.delete(oldest);
    if (!known) {
      const settle = (value?: Value) => {
        Object.assign(entry, { value, pending: undefined });
        this.#arrived();
      };
      entry.pending = fetch().then(settle, () => settle());
    }
    return entry.value;
  }

  pending(key: string): Promise<void> | undefined {
    return this.#entries.get(key)?.pending;
  }

  clear(): void {
    this.#entries.clear();
  }
}
