// Finds where the members of a JSON text lie, without building them. No library skips values, and building all of a
// 50 MB schema would cost as much again in time and memory.

/** The text is not JSON at this offset. */
export class Malformed extends Error {
  constructor(readonly offset: number) {
    super("malformed JSON");
  }
}

/** Given a member's key and the offset of its value, gives the offset at which that value ends. */
type Visit = (key: string, start: number) => number;

const QUOTE = 0x22;
const COMMA = 0x2c;
const COLON = 0x3a;
const BACKSLASH = 0x5c;
const OPEN_LIST = 0x5b;
const CLOSE_LIST = 0x5d;
const OPEN_OBJECT = 0x7b;
const CLOSE_OBJECT = 0x7d;
const WORD = /true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/y;
/** Less than the crate reads, so that whatever passes here can be converted. */
const DEEPEST = 64;

export function skipSpace(text: string, start: number): number {
  let at = start;
  while (at < text.length && text.charCodeAt(at) <= 0x20) at++;
  return at;
}

/** The end of the value at `start`. What strings hold is left for whoever parses them. */
export function skipValue(text: string, start: number, depth = 0): number {
  const first = text.charCodeAt(start);
  if (first === QUOTE) return skipString(text, start);
  if (first === OPEN_OBJECT) return skipContainer(text, start, CLOSE_OBJECT, depth);
  if (first === OPEN_LIST) return skipContainer(text, start, CLOSE_LIST, depth);
  WORD.lastIndex = start;
  if (!WORD.test(text)) throw new Malformed(start);
  return WORD.lastIndex;
}

/** Visits each member of the object at `start`, and gives its end. */
export function eachMember(text: string, start: number, visit: Visit): number {
  return skipContainer(text, start, CLOSE_OBJECT, 0, visit);
}

/** Parses a part of the text. Unlike a slice, the result does not keep the whole text alive. */
export function parsePart(text: string, start: number, end: number): unknown {
  try {
    return JSON.parse(text.slice(start, end));
  } catch {
    throw new Malformed(start);
  }
}

function skipContainer(text: string, start: number, close: number, depth: number, visit?: Visit): number {
  if (depth > DEEPEST) throw new Malformed(start);
  let at = skipSpace(text, start + 1);
  if (text.charCodeAt(at) === close) return at + 1;
  for (;;) {
    const keyStart = at;
    let keyEnd = at;
    if (close === CLOSE_OBJECT) {
      if (text.charCodeAt(at) !== QUOTE) throw new Malformed(at);
      keyEnd = skipString(text, at);
      at = skipSpace(text, keyEnd);
      if (text.charCodeAt(at) !== COLON) throw new Malformed(at);
      at = skipSpace(text, at + 1);
    }
    at = skipSpace(text, visit ? visit(String(parsePart(text, keyStart, keyEnd)), at) : skipValue(text, at, depth + 1));
    const next = text.charCodeAt(at);
    if (next === close) return at + 1;
    if (next !== COMMA) throw new Malformed(at);
    at = skipSpace(text, at + 1);
  }
}

function skipString(text: string, start: number): number {
  for (let quote = text.indexOf('"', start + 1); quote >= 0; quote = text.indexOf('"', quote + 1)) {
    let before = quote - 1;
    while (text.charCodeAt(before) === BACKSLASH) before--;
    if ((quote - before) % 2 === 1) return quote + 1;
  }
  throw new Malformed(text.length);
}
