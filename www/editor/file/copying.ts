/** One resource, taken out of its file. */

import { type FoundValue, type Json, type OpenedFile, type OutlineResource, openFile } from "plumbline-iac";
import { lineEndOf } from "../state/line-end.ts";
import { equal } from "../state/values.ts";

/** The user's own lines, with their comments, where those say the same by themselves. */
export function ownText(
  text: string,
  { id, valueRange }: OutlineResource,
  value: Json | undefined,
): string | undefined {
  const { start, end } = valueRange;
  const lineEnd = lineEndOf(text);
  const indent = new RegExp(`(?<=\\n) {1,${Math.max(1, start.column - 1)}}`, "g");
  const [, comment = ""] = /^([ \t]+#.*)?/.exec(text.slice(end.offset)) ?? [];
  const lines = text.slice(start.offset, end.offset) + comment;
  const heading = id.pointer === "" ? commentsBefore(text, start.offset) : "";
  const own = heading + (start.column > 1 ? lines.replace(indent, "") : lines);
  const whole = own.endsWith("\n") ? own : own + lineEnd;
  const read = openFile(whole).inspect();
  return read.readable && equal(read.value, value) ? whole : undefined;
}

/** The comments and blank lines that lead up to an offset at the start of a line. */
function commentsBefore(text: string, offset: number): string {
  const lines = text.slice(0, offset).split(/(?<=\n)/);
  const last = lines.findLastIndex((line) => !/^\s*(#|$)/.test(line));
  return lines
    .slice(last + 1)
    .join("")
    .trimStart();
}

/** The resource as `plumbline convert` takes it: with what its provider fills in, and its variables left open. */
export function foundValue(file: OpenedFile, { model, valueRange }: OutlineResource): FoundValue | undefined {
  const { found } = file.check();
  return found.find((one) => one.model === model && one.origin.range.start.offset === valueRange.start.offset);
}
