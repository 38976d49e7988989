/** `localStorage` and `sessionStorage`, either of which a browser may refuse altogether or find full. */

export class WebStorage {
  #name: "localStorage" | "sessionStorage";

  constructor(name: "localStorage" | "sessionStorage") {
    this.#name = name;
  }

  keys(): string[] {
    return this.#attempt((storage) => Object.keys(storage)) ?? [];
  }

  get(key: string): string | undefined {
    return this.#attempt((storage) => storage.getItem(key)) ?? undefined;
  }

  /** Nothing if the key is absent or holds no JSON object. */
  getObject(key: string): Record<string, unknown> | undefined {
    const value = this.#attempt((storage) => JSON.parse(storage.getItem(key) ?? "null"));
    return typeof value === "object" ? (value ?? undefined) : undefined;
  }

  /** Whether the browser took it. */
  set(key: string, value: string): boolean {
    const store = (storage: Storage) => {
      storage.setItem(key, value);
      return true;
    };
    return this.#attempt(store) ?? false;
  }

  remove(key: string): void {
    this.#attempt((storage) => storage.removeItem(key));
  }

  #attempt<Result>(use: (storage: Storage) => Result): Result | undefined {
    try {
      return use(globalThis[this.#name]);
    } catch {
      return undefined;
    }
  }
}

export const local = new WebStorage("localStorage");
export const session = new WebStorage("sessionStorage");
