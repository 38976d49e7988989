/** The value that one rule is given, and what the rule has read of it. */

import type { Json, RuleSubject } from "../generated/types.ts";
import { childPointer } from "../pointers.ts";

export class Reading {
  /** A copy, so that a rule which changes it harms no other. */
  readonly value: unknown;
  /** The first place that the rule asked for and that cannot be told. Whatever it concludes is then void. */
  stoppedAt: string | undefined;
  /** The secrets that it has read. */
  readonly secrets = new Set<Json>();

  readonly #secret: Set<string>;
  readonly #opaque: Set<string>;
  readonly #incomplete: Set<string>;

  constructor(subject: RuleSubject) {
    this.#secret = new Set(subject.secrets);
    this.#opaque = new Set(subject.opaque);
    this.#incomplete = new Set(subject.incomplete);
    if (this.#secret.has("")) this.secrets.add(subject.value);
    if (this.#opaque.has("")) this.stoppedAt = "";
    this.value = this.#copy(subject.value, "");
  }

  #copy(value: Json, pointer: string): unknown {
    if (typeof value !== "object" || value === null) return value;
    const copy = Array.isArray(value) ? [] : {};
    for (const [key, member] of Object.entries(value)) {
      const property = this.#property(member, childPointer(pointer, key));
      Object.defineProperty(copy, key, { enumerable: true, configurable: true, ...property });
    }
    return this.#incomplete.has(pointer) ? this.#withUnseenKeys(copy, pointer) : copy;
  }

  #property(member: Json, pointer: string): PropertyDescriptor {
    if (this.#opaque.has(pointer)) return { get: () => this.#stop(pointer), set: () => this.#stop(pointer) };
    let value = this.#copy(member, pointer);
    if (!this.#secret.has(pointer)) return { value, writable: true };
    return {
      get: () => {
        this.secrets.add(member);
        return value;
      },
      set: (other) => {
        value = other;
      },
    };
  }

  /** An object of which a file gives only a part. No key is known to be absent from it. */
  #withUnseenKeys(object: object, pointer: string): object {
    const requireSeen = (key: string | symbol) => {
      if (typeof key === "string" && !(key in object)) this.#stop(pointer);
    };
    return new Proxy(object, {
      get(target, key) {
        requireSeen(key);
        return Reflect.get(target, key);
      },
      has(target, key) {
        requireSeen(key);
        return Reflect.has(target, key);
      },
      getOwnPropertyDescriptor(target, key) {
        requireSeen(key);
        return Reflect.getOwnPropertyDescriptor(target, key);
      },
      ownKeys: () => this.#stop(pointer),
    });
  }

  #stop(pointer: string): never {
    this.stoppedAt ??= pointer;
    throw new Error("This part of the value is not known, so Plumbline stops the rule here.");
  }
}
