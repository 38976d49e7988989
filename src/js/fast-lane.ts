/**
 * The crate can walk any JavaScript value, but each property that it reads is a call out of wasm.
 * Plain data crosses in one piece instead, as the tape that `src/wasm/tape.rs` describes and reads.
 */

const TAPE = Symbol.for("plumbline.tape");

const [NULL, FALSE, TRUE, DOUBLE, BIGINT, STRING, LIST, MAP] = [0, 1, 2, 3, 4, 5, 6, 7];
const KIND_BITS = 3;

/** Deeper values, cycles among them, are left to the crate, which names the fault. */
const MAX_DEPTH = 100;
/** Shared references can make a small value endless, so recording stops at these sizes. */
const MAX_WORDS = 2_000_000;
const MAX_TEXT = 64 << 20;

/** What to hand to the crate for `value`. The crate reads the result as it would read `value`. */
export function pack<Value>(value: Value): Value {
  if (typeof value !== "object" || value === null) return value;
  const tape = new Tape();
  try {
    return tape.record(value, MAX_DEPTH) ? ({ [TAPE]: [tape.words, tape.text, value] } as Value) : value;
  } catch {
    // A getter or a proxy threw. The crate reports where.
    return value;
  }
}

class Tape {
  words: number[] = [];
  text = "";

  /** False if the value is not plain data. */
  record(value: unknown, depth: number): boolean {
    if (typeof value === "string") return this.add(STRING, value);
    if (typeof value === "number") return Number.isFinite(value) && this.add(DOUBLE, `${value}`);
    if (typeof value === "bigint") return this.add(BIGINT, `${value}`);
    if (typeof value === "boolean") return this.add(value ? TRUE : FALSE, "");
    if (value === null) return this.add(NULL, "");
    if (typeof value !== "object" || depth === 0 || this.words.length > MAX_WORDS) return false;
    return Array.isArray(value) ? this.list(value, depth) : this.map(value as Record<string, unknown>, depth);
  }

  private add(kind: number, text: string): boolean {
    this.words.push((text.length << KIND_BITS) | kind);
    this.text += text;
    return this.text.length <= MAX_TEXT;
  }

  private list(items: unknown[], depth: number): boolean {
    const { length } = items;
    if (length > MAX_WORDS) return false;
    this.words.push((length << KIND_BITS) | LIST);
    for (let index = 0; index < length; index++) if (!this.record(items[index], depth - 1)) return false;
    return true;
  }

  private map(members: Record<string, unknown>, depth: number): boolean {
    const prototype = Object.getPrototypeOf(members);
    if (prototype !== Object.prototype && prototype !== null) return false;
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
