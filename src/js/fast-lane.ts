/**
 * The crate can walk any JavaScript value, but each property that it reads is a call out of wasm.
 * Plain JSON data crosses as one string instead.
 */

const JSON_TEXT = Symbol.for("plumbline.json");

/** Deeper values, cycles among them, are left to the crate, which names the fault. */
const MAX_DEPTH = 100;
/** Shared references can make a small value print as an endless text, so the scan stops at this rough length. */
const MAX_LENGTH = 128 << 20;
const LENGTH_PER_VALUE = 16;

/** What to hand to the crate for `value`. The crate reads the result as it would read `value`. */
export function pack<Value>(value: Value): Value {
  if (typeof value !== "object" || value === null) return value;
  try {
    return room(value, MAX_DEPTH, MAX_LENGTH) < 0 ? value : ({ [JSON_TEXT]: JSON.stringify(value) } as Value);
  } catch {
    // A getter or a proxy threw. The crate reports where.
    return value;
  }
}

/** The length that is left after `value`. Negative when there is none, or when JSON would change the value. */
function room(value: unknown, depth: number, length: number): number {
  let left = length - LENGTH_PER_VALUE;
  if (typeof value === "string") return left - value.length;
  if (typeof value === "number") return Number.isFinite(value) && !Object.is(value, -0) ? left : -1;
  if (typeof value === "boolean" || value === null) return left;
  if (typeof value !== "object" || depth === 0 || "toJSON" in value) return -1;

  if (Array.isArray(value)) {
    for (let index = 0; index < value.length && left >= 0; index++) left = room(value[index], depth - 1, left);
    return left;
  }
  const prototype = Object.getPrototypeOf(value);
  if (prototype !== Object.prototype && prototype !== null) return -1;
  for (const key in value) {
    const member = (value as Record<string, unknown>)[key];
    if (member !== undefined) left = room(member, depth - 1, left - key.length);
    if (left < 0) break;
  }
  return left;
}
