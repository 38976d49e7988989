/**
 * The crate can walk any JavaScript value, but each property that it reads is a call out of wasm.
 * Plain data crosses in one piece instead, as the tape that `src/wasm/tape.rs` describes and reads.
 */

const TAPE = Symbol.for("plumbline.tape");

const NULL = 0;
const FALSE = 1;
const TRUE = 2;
const DOUBLE = 3;
const BIGINT = 4;
const STRING = 5;
const LIST = 6;
const MAP = 7;
const KIND_BITS = 3;

/** Deeper values, cycles among them, are left to the crate, which names the fault. */
const MAX_DEPTH = 100;
const MAX_WORDS = 8_000_000;
/** Shared references can make a small value endless. Past this many words, its size is worked out before going on. */
const UNMEASURED_WORDS = 200_000;
const MAX_TEXT = 64 << 20;
const POOL_WORDS = 16_384;

/** What to hand to the crate for `value`. The crate reads the result as it would read `value`. */
export function pack<Value>(value: Value): Value {
  if (typeof value !== "object" || value === null) return value;
  try {
    let tape = new Tape(UNMEASURED_WORDS);
    if (!tape.record(value, MAX_DEPTH)) {
      if (wordsOf(value, new Map(), MAX_DEPTH) > MAX_WORDS) return value;
      tape = new Tape(MAX_WORDS);
      if (!tape.record(value, MAX_DEPTH)) return value;
    }
    return tape.text.length > MAX_TEXT ? value : ({ [TAPE]: [tape.finish(), tape.text, value] } as Value);
  } catch {
    // A getter or a proxy threw. The crate reports where.
    return value;
  }
}

/** How long the tape of a value would be, visiting each shared part once. Infinite if it can have none. */
function wordsOf(value: unknown, known: Map<object, number>, depth: number): number {
  if (typeof value !== "object" || value === null) return 1;
  const isList = Array.isArray(value);
  let words = known.get(value);
  if (words !== undefined) return words;
  if (depth === 0 || !(isList || isPlain(value))) return Number.POSITIVE_INFINITY;
  words = 1;
  for (const member of Object.values(value)) {
    words += wordsOf(member, known, depth - 1) + (isList ? 0 : 1);
    if (words > MAX_WORDS) break;
  }
  known.set(value, words);
  return words;
}

function isPlain(object: object): boolean {
  const prototype = Object.getPrototypeOf(object);
  return prototype === Object.prototype || prototype === null;
}

/**
 * What is left of a buffer that small tapes share, since allocating one takes a twentieth of a call. A tape takes it
 * away while recording, because a getter may start another tape.
 */
let pool: Uint32Array | undefined;

class Tape {
  text = "";
  private words: Uint32Array;
  private length = 0;
  private readonly room: number;

  constructor(room: number) {
    this.room = room;
    this.words = pool ?? new Uint32Array(POOL_WORDS);
    pool = undefined;
  }

  /** The words that were recorded. */
  finish(): Uint32Array {
    if (this.words.length <= POOL_WORDS) pool = this.words.subarray(this.length);
    return this.words.subarray(0, this.length);
  }

  /** False if the value is not plain data. */
  record(value: unknown, depth: number): boolean {
    // This is small enough to be inlined, and most values end here.
    return typeof value === "string" ? this.add(STRING, value) : this.other(value, depth);
  }

  private other(value: unknown, depth: number): boolean {
    if (typeof value === "number") return Number.isFinite(value) && this.add(DOUBLE, value.toString());
    if (typeof value === "bigint") return this.add(BIGINT, `${value}`);
    if (typeof value === "boolean") return this.add(value ? TRUE : FALSE, "");
    if (value === null) return this.add(NULL, "");
    if (typeof value !== "object" || depth === 0 || this.length > this.room) return false;
    return Array.isArray(value) ? this.list(value, depth) : this.map(value as Record<string, unknown>, depth);
  }

  private add(kind: number, text: string): true {
    this.push(kind, text.length);
    this.text += text;
    return true;
  }

  private push(kind: number, size: number): void {
    if (this.length === this.words.length) this.grow();
    this.words[this.length++] = (size << KIND_BITS) | kind;
  }

  private grow(): void {
    const larger = new Uint32Array(Math.max(this.length * 2, POOL_WORDS));
    larger.set(this.words);
    this.words = larger;
  }

  private list(items: unknown[], depth: number): boolean {
    const { length } = items;
    if (length > this.room) return false;
    this.push(LIST, length);
    for (let index = 0; index < length; index++) if (!this.record(items[index], depth - 1)) return false;
    return true;
  }

  private map(members: Record<string, unknown>, depth: number): boolean {
    if (!isPlain(members)) return false;
    const head = this.length;
    this.push(MAP, 0);
    let count = 0;
    // V8 compiles this form of loop to direct reads of the fields. With `Object.keys`, each key is looked up.
    for (const key in members) {
      // biome-ignore lint/suspicious/noPrototypeBuiltins: V8 removes this test from the loop, but not `Object.hasOwn`.
      if (!Object.prototype.hasOwnProperty.call(members, key)) continue;
      const member = members[key];
      if (member === undefined) continue;
      this.add(STRING, key);
      if (!this.record(member, depth - 1)) return false;
      count++;
    }
    this.words[head] = (count << KIND_BITS) | MAP;
    return true;
  }
}
