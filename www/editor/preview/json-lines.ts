/**
 * JSON for the screen. The model's `stringify` is for what leaves the editor; this hides secrets,
 * and can write a few lines out of a long value without the rest.
 */

import { isSecret, type Json } from "plumbline-iac";

export const MASK = "[secret]";

/** The members of a list or map that get lines of their own, and how many lines the whole takes. */
interface Parts {
  /** A list has none. */
  keys: string[] | undefined;
  members: Json[];
  lineCount: number;
}

const ONE_LINE: Parts = { keys: undefined, members: [], lineCount: 1 };

/** A keystroke leaves most lists and maps the very same objects, so they are gone through once. */
const known = new WeakMap<object, Parts>();

function partsOf(value: Json | undefined): Parts {
  if (typeof value !== "object" || value === null) return ONE_LINE;
  let parts = known.get(value);
  if (!parts) {
    const members: Json[] = isSecret(value) ? [] : Object.values(value);
    const keys = Array.isArray(value) ? undefined : Object.keys(value);
    const lines = members.reduce((sum: number, member) => sum + lineCount(member), 2);
    parts = members.length === 0 ? ONE_LINE : { keys, members, lineCount: lines };
    known.set(value, parts);
  }
  return parts;
}

export function lineCount(value: Json): number {
  return partsOf(value).lineCount;
}

/** The lines from `first` up to `end`. */
export function jsonLines(value: Json, first = 0, end = Number.POSITIVE_INFINITY): string[] {
  const lines: string[] = [];
  let next = 0;
  const add = (line: string) => {
    if (next >= first && next < end) lines.push(line);
    next++;
  };
  const write = (value: Json, indent: string, before: string, after: string): void => {
    const { keys, members } = partsOf(value);
    if (members.length === 0) {
      add(before + scalar(value) + after);
      return;
    }
    const inner = `${indent}  `;
    add(before + (keys ? "{" : "["));
    for (let index = 0; index < members.length && next < end; index++) {
      const member = members[index] as Json;
      const count = lineCount(member);
      const comma = index < members.length - 1 ? "," : "";
      if (next + count <= first) next += count;
      else write(member, inner, keys ? `${inner}${JSON.stringify(keys[index])}: ` : inner, comma);
    }
    add(indent + (keys ? "}" : "]") + after);
  };
  write(value, "", "", "");
  return lines;
}

/** The index of the first line of `after` that differs from `before`, if one does. */
export function firstChangedLine(before: Json | undefined, after: Json): number | undefined {
  if (before === after) return undefined;
  const { keys: oldKeys, members: old } = partsOf(before);
  const { keys, members } = partsOf(after);
  if (old.length === 0 || members.length === 0) {
    return before !== undefined && old.length === members.length && scalar(before) === scalar(after) ? undefined : 0;
  }
  let line = 1;
  for (const [index, member] of members.entries()) {
    const inside = keys?.[index] === oldKeys?.[index] ? firstChangedLine(old[index], member) : 0;
    if (inside !== undefined) return line + inside;
    line += lineCount(member);
  }
  return old.length === members.length ? undefined : line;
}

export function jsonLine(value: Json): string {
  return jsonLines(value)
    .map((line) => line.trimStart())
    .join("");
}

function scalar(value: Json): string {
  if (typeof value === "bigint") return String(value);
  return JSON.stringify(isSecret(value) ? MASK : value);
}
