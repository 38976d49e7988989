/**
 * Keeps secrets out of what a rule says. A rule may have cut, encoded or computed with a secret that it read, so looking
 * for the secret is not enough: only the words that stand in the rule's own source are known to be harmless.
 */

import type { Json } from "../generated/types.ts";
import { childPointer, pointerKeys } from "../pointers.ts";
import type { Finding, OwnRule } from "./extension.ts";

const MASK = "[secret]";
const WORD = /[\p{L}\p{N}]+/gu;
/** Stands for the mask while words are counted. It has no letter, and no message needs it. */
const MARK = "\0";
/** Masks with nothing but punctuation between them. */
const MARKS = /\0(?:[^\s\p{L}\p{N}]*\0)*/gu;

export class Secrecy {
  readonly #code: string;
  readonly #ownWords: Set<string>;
  readonly #secrets: string[];

  constructor({ code, check }: OwnRule, secrets: Iterable<Json>) {
    this.#code = code;
    this.#ownWords = new Set(Function.prototype.toString.call(check).match(WORD));
    this.#secrets = [...secrets]
      .flatMap(textsIn)
      .filter(Boolean)
      .sort((a, b) => b.length - a.length);
  }

  /** A fix is made from the value, so none is offered. */
  screen({ pointer, message, help }: Finding, value: Json): Finding {
    return {
      pointer: this.#pointer(pointer, value),
      message: this.masked(message) ?? `this breaks the rule ${this.#code}, whose message could show a secret`,
      help: help === undefined ? undefined : this.masked(help),
    };
  }

  /** `undefined` where too little is left to make sense of. */
  masked(text: string): string | undefined {
    const marked = this.#marked(text).replace(MARKS, MARK);
    const [kept, lost] = [marked.match(WORD)?.length ?? 0, marked.split(MARK).length - 1];
    return kept >= lost ? marked.replaceAll(MARK, MASK) : undefined;
  }

  #marked(text: string): string {
    let marked = text;
    for (const secret of this.#secrets) marked = markWhole(marked, secret);
    return marked.replace(WORD, (word) => (this.#ownWords.has(word) ? word : MARK));
  }

  /** Ends before a key that is not in the value and that the rule may have made from a secret. */
  #pointer(pointer: string, root: Json): string {
    let [kept, value]: [string, unknown] = ["", root];
    for (const key of pointerKeys(pointer)) {
      const isThere = typeof value === "object" && value !== null && Object.hasOwn(value, key);
      if (!isThere && this.#marked(key) !== key) break;
      value = isThere ? (value as Record<string, unknown>)[key] : undefined;
      kept = childPointer(kept, key);
    }
    return kept;
  }
}

/** The scalars and the keys of a secret. */
function textsIn(secret: Json): string[] {
  if (secret === null) return [];
  if (typeof secret !== "object") return [String(secret), JSON.stringify(String(secret)).slice(1, -1)];
  return [...(Array.isArray(secret) ? [] : Object.keys(secret)), ...Object.values(secret).flatMap(textsIn)];
}

/** Marks a secret wherever it is not just some letters of a longer word. */
function markWhole(text: string, secret: string): string {
  const joins = (left = "", right = "") => /^[\p{L}\p{N}]{2}$/u.test(left + right);
  return text.replaceAll(secret, (_, at: number) =>
    joins(text[at - 1], secret[0]) || joins(secret.at(-1), text[at + secret.length]) ? secret : MARK,
  );
}
