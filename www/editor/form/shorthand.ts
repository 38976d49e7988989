/** Reads pasted rows: `team=data`, `dedicated=gpu:NoSchedule`. */

import type { Comments } from "../state/comments.ts";

/** Quoted text, which is kept, or else a comment as YAML and the shell write it. */
const QUOTED_OR_COMMENT = /((?<=^|[\s=])(?:"(?:[^"\\]|\\.)*"|'[^']*'))|(?:^|\s)#.*/g;
/** `a=b`, `a=b:NoSchedule` or `a:NoSchedule`. */
const ONE_PAIR = /^[\w./-]+[=:][^\s=]*$/;

export interface PastedRow extends Comments {
  text: string;
}

/** The rows on the clipboard, without the dashes of a YAML list. With `splits`, a line may be `a=b,c=d`. */
export function pastedRows(event: ClipboardEvent, splits: boolean): PastedRow[] {
  const rows: PastedRow[] = [];
  const waiting: string[] = [];
  for (const line of (event.clipboardData?.getData("text/plain") ?? "").split(/[\r\n]+/)) {
    const code = line.replace(QUOTED_OR_COMMENT, "$1");
    const comments = [line.slice(code.length).trim()].filter(Boolean);
    const content = code.trim().replace(/^- +/, "");
    if (content === "") waiting.push(...comments);
    else {
      for (const text of splits ? splitPairs(content) : [content])
        rows.push({ text, above: waiting.splice(0), beside: [] });
      rows.at(-1)?.beside.push(...comments);
    }
  }
  rows.at(-1)?.beside.push(...waiting);
  return rows;
}

/** Splits `a=b,c=d`, as kubectl prints labels. Any other comma belongs to a value. */
function splitPairs(line: string): string[] {
  const parts = line.split(/, */);
  // In `hosts=a:80,b:80`, the later parts are no entries of a map.
  const isList = parts.every((part) => ONE_PAIR.test(part) && (part.includes("=") || /:[A-Z]/.test(part)));
  return isList ? parts : [line];
}

/** `key=value` as kubectl takes it, or `key: value` as it stands in YAML. */
export function readEntry(line: string): [key: string, value: string | undefined] {
  const [, key = line, separator, value] = /^(.+?)(=|: +|:$)(.*)$/.exec(line) ?? [];
  const unquote = (text: string) => text.trim().replace(/^(["'])([^\\]*)\1$/, "$2");
  return separator === "=" ? [key, value] : [unquote(key), value && unquote(value)];
}

export function shorthandFields(shorthand: string): string[] {
  return shorthand.match(/\w+/g) ?? [];
}

/** Splits a line by a pattern such as `key=value:effect`, in which all but the first field may be left out. */
export function readShorthand(shorthand: string, line: string): [field: string, text: string][] {
  const parts = Array.from(shorthand.matchAll(/(\W*)(\w+)/g), ([, separator = "", field = ""]) => ({
    separator,
    field,
  }));
  const read: [string, string][] = [];
  let rest = line;
  parts.forEach(({ separator, field }, index) => {
    if (!rest.startsWith(separator)) return;
    rest = rest.slice(separator.length);
    const ends = parts.slice(index + 1).map((later) => rest.indexOf(later.separator));
    const end = Math.min(rest.length, ...ends.filter((at) => at >= 0));
    if (end > 0) read.push([field, rest.slice(0, end)]);
    rest = rest.slice(end);
  });
  return read;
}
