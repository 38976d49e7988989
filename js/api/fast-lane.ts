/**
 * The crate can walk any JavaScript value, but each property that it reads is a call out of wasm.
 * Plain data crosses in one piece instead, as the tape that `src/wasm/tape.rs` describes and reads.
 */

const TAPE = Symbol.for("plumbline.tape");

const [NULL, FALSE, TRUE, DOUBLE, BIGINT, STRING, LIST, MAP] = [0, 1, 2, 3, 4, 5, 6, 7];
const KIND_BITS = 3;

/** Deeper values, cycles among them, are left to the crate, which names the fault. */
const MAX_DEPTH = 100;
const MAX_WORDS = 8_000_000;
/** Shared references can make a small value endless. Past this many words, its size is worked out before going on. */
const UNMEASURED_WORDS = 200_000;
const MAX_TEXT = 64 << 20;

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
    return { [TAPE]: [tape.words, tape.text, value] } as Value;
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

class Tape {
  words: number[] = [];
  text = "";
  readonly room: number;

  constructor(room: number) {
    this.room = room;
  }

  /** False if the value is not plain data. */
  record(value: unknown, depth: number): boolean {
    if (typeof value === "string") return this.add(STRING, value);
    if (typeof value === "number") return Number.isFinite(value) && this.add(DOUBLE, `${value}`);
    if (typeof value === "bigint") return this.add(BIGINT, `${value}`);
    if (typeof value === "boolean") return this.add(value ? TRUE : FALSE, "");
    if (value === null) return this.add(NULL, "");
    if (typeof value !== "object" || depth === 0 || this.words.length > this.room) return false;
    return Array.isArray(value) ? this.list(value, depth) : this.map(value as Record<string, unknown>, depth);
  }

  private add(kind: number, text: string): boolean {
    this.words.push((text.length << KIND_BITS) | kind);
    this.text += text;
    return this.text.length <= MAX_TEXT;
  }

  private list(items: unknown[], depth: number): boolean {
    const { length } = items;
    if (length > this.room) return false;
    this.words.push((length << KIND_BITS) | LIST);
    for (let index = 0; index < length; index++) if (!this.record(items[index], depth - 1)) return false;
    return true;
  }

  private map(members: Record<string, unknown>, depth: number): boolean {
    if (!isPlain(members)) return false;
    const head = this.words.push(MAP) - 1;
    let count = 0;
    for (const key of Object.keys(members)) {
      const member = members[key];
      if (member === undefined) continue;
      if (!(this.add(STRING, key) && this.record(member, depth - 1))) return false;
      count++;
    }
    this.words[head] = (count << KIND_BITS) | MAP;
    return true;
  }
}
