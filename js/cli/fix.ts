/** What `--fix` writes, and what `--diff` shows. */

import { accessSync, constants, readFileSync } from "node:fs";
import { relative, sep } from "node:path";
import { writeFileSync } from "atomically";
import { structuredPatch } from "diff";
import { failure, type ProjectFile, textOf } from "../project/index.ts";
import { printable } from "./terminal.ts";

/** Replaces a file in one step, through any link. Its encoding, mode and owner stay. `before` is what was read. */
export function rewrite(path: string, before: Uint8Array, text: string): void {
  try {
    // Replacing a file needs only the right to its folder, which would overrule a read-only mode.
    accessSync(path, constants.W_OK);
    if (!readFileSync(path).equals(before)) throw new Error("it has changed since it was read");
    writeFileSync(path, encodedLike(before, text));
  } catch (cause) {
    throw failure("write", path, cause);
  }
}

/** The text still starts with its byte order mark. */
function encodedLike([first]: Uint8Array, text: string): Buffer {
  if (first === 0xff) return Buffer.from(text, "utf16le");
  return first === 0xfe ? Buffer.from(text, "utf16le").swap16() : Buffer.from(text);
}

const HIDDEN = "[this line holds a secret]";

/** A unified diff, which `git apply` takes unless a line had to be hidden or escaped. */
export function diffOf(before: ProjectFile, after: ProjectFile): string {
  const name = printable(relative("", before.name).split(sep).join("/"));
  const [old = "", fixed = ""] = [before, after].map(({ source }) => textOf(source));
  const [oldSecrets, newSecrets] = [secretLines(before, old), secretLines(after, fixed)];
  const output = [`--- a/${name}`, `+++ b/${name}`];
  // With less context, fewer lines have to be hidden.
  const context = oldSecrets.size > 0 ? 1 : 3;
  for (const hunk of structuredPatch("", "", old, fixed, "", "", { context }).hunks) {
    output.push(`@@ -${hunk.oldStart},${hunk.oldLines} +${hunk.newStart},${hunk.newLines} @@`);
    let [oldLine, newLine] = [hunk.oldStart, hunk.newStart];
    for (const line of hunk.lines) {
      const [isOld, isNew] = [" -", " +"].map((marks) => marks.includes(line.charAt(0)));
      const isSecret = (isOld && oldSecrets.has(oldLine)) || (isNew && newSecrets.has(newLine));
      output.push(isSecret ? line.charAt(0) + HIDDEN : harmless(line));
      oldLine += Number(isOld);
      newLine += Number(isNew);
    }
  }
  return `${output.join("\n")}\n`;
}

/** By offsets, since a diff counts only line feeds, and a report counts a lone carriage return too. */
function secretLines({ report }: ProjectFile, text: string): Set<number> {
  const lines = new Set<number>();
  let [line, end] = [1, text.indexOf("\n")];
  const advanceTo = (offset: number) => {
    for (; end >= 0 && end < offset; line++) end = text.indexOf("\n", end + 1);
    return line;
  };
  for (const secret of report.secrets) {
    for (let one = advanceTo(secret.start.offset), last = advanceTo(secret.end.offset - 1); one <= last; one++)
      lines.add(one);
  }
  return lines;
}

/** Tabs and a line's own carriage return belong to the file, and do a terminal no harm. */
function harmless(line: string): string {
  const ending = line.endsWith("\r") ? "\r" : "";
  return (
    line
      .slice(0, line.length - ending.length)
      .split("\t")
      .map(printable)
      .join("\t") + ending
  );
}
