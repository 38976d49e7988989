/** Reads a paste that is a piece of YAML or JSON, as copied from another file. */

import { type Json, openFile, type Range } from "plumbline-iac";
import type { Comments } from "../state/comments.ts";
import { childPointer } from "../state/pointers.ts";
import { isObject } from "../state/values.ts";
import { commentIn } from "./shorthand.ts";

/** A part of the paste. One that has no `parts` is a scalar, or is empty. */
export interface Piece extends Comments {
  key: string;
  value: Json;
  /** A scalar as it was written, so that `1.10` can stay that where text is wanted. */
  text: string | undefined;
  parts: Piece[];
  range: Range;
}

/** Nothing if the paste is no sound YAML or JSON. */
export function readData(pasted: string): Piece | undefined {
  for (const text of completions(pasted.replace(/\r\n?/g, "\n"))) {
    const file = openFile(text);
    const { value, readable, documents, problems, spellings } = file.inspect();
    const isSound = readable && documents === 1 && !problems.some(({ code }) => code.startsWith("syntax/"));
    const whole = file.locate("");
    if (!isSound || value === undefined || !whole) continue;

    const spelt = new Map(spellings.map(({ pointer, text }) => [pointer, text]));
    const read = (key: string, value: Json, pointer: string): Piece => {
      const text = spelt.get(pointer) ?? (typeof value === "object" ? undefined : String(value));
      const members = text === undefined ? Object.entries(value ?? {}) : [];
      const parts = members.map(([key, member]) => read(key, member, childPointer(pointer, key)));
      // JavaScript moves a key such as "1" to the front.
      if (isObject(value)) parts.sort((a, b) => a.range.start.offset - b.range.start.offset);
      return { key, value, text, parts, range: file.locate(pointer) ?? whole, above: [], beside: [] };
    };
    const root = read("", value, "");
    handOutComments(text, leavesOf(root));
    return root;
  }
  return undefined;
}

/** What stands under a heading such as `labels:`, if that is all the paste has. */
export function underHeading(piece: Piece): Piece {
  const [first, second] = piece.parts;
  return isObject(piece.value) && first && !second && first.parts.length > 0 ? first : piece;
}

/** The paste, and then with what a selection tends to leave out: the first line's indentation, or JSON's brackets. */
function completions(text: string): string[] {
  const indent = " ".repeat(
    Array.from(text.matchAll(/\n( *)\S/g)).reduce((least, [, spaces = ""]) => Math.min(least, spaces.length), 80),
  );
  const members = text.trim().replace(/,$/, "");
  if (members.startsWith("{")) return [members, `[${members}]`];
  if (members.startsWith('"')) return [text, `{${members}}`, `[${members}]`];
  return [text, indent + text.trimStart(), indent.slice(2) + text.trimStart()];
}

function leavesOf(piece: Piece): Piece[] {
  return piece.parts.length > 0 ? piece.parts.flatMap(leavesOf) : [piece];
}

/** Gives each comment to the value on its line, or else to the next one. */
function handOutComments(text: string, leaves: Piece[]): void {
  let [outside, done] = ["", 0];
  for (const { range } of leaves) {
    const [start, end] = [Math.max(done, range.start.offset), Math.max(done, range.end.offset)];
    // A # inside a value is no comment, but the first line of a block scalar may have one.
    outside += text.slice(done, start) + text.slice(start, end).replace(/(^[|>].*)|./g, "$1");
    done = end;
  }
  for (const [index, line] of (outside + text.slice(done)).split("\n").entries()) {
    const comment = commentIn(line);
    if (!comment) continue;
    const next = leaves.find(({ range }) => range.end.line > index);
    if (next && next.range.start.line > index + 1) next.above.push(comment);
    else (next ?? leaves.at(-1))?.beside.push(comment);
  }
}
