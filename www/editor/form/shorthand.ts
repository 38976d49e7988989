/** Reads pasted rows: `team=data`, `dedicated=gpu:NoSchedule`. */

import type { Comments } from "../state/comments.ts";

/** Quoted text, which is kept, or else a comment as YAML and the shell write it. */
const QUOTED_OR_COMMENT = /((?<=^|[\s=])(?:"(?:[^"\\]|\\.)*"|'[^']*'))|(?:^|\s)#.*/g;
/** In a `.env` file, a value in quotes may take several lines. */
const VARIABLE_OR_LINE = /^ *(?:export +)?\w+=(?:"(?:[^"\\]|\\.)*"|'[^']*')(?: +#.*| *)$|[^\n]+/gm;
/** `a=b`, `a=b:NoSchedule` or `a:NoSchedule`. */
const ONE_PAIR = /^[\w./-]+[=:][^\s=]*$/;

export interface PastedRow extends Comments {
  text: string;
}

export function pastedText(event: ClipboardEvent | DragEvent): string {
  const data = "clipboardData" in event ? event.clipboardData : event.dataTransfer;
  return data?.getData("text/plain") ?? "";
}

/** With its `#`, or empty. */
export function commentIn(line: string): string {
  return line.slice(line.replace(QUOTED_OR_COMMENT, "$1").length).trim();
}

/** The rows of a paste, without the dashes of a YAML list. With `splits`, a line may be `a=b,c=d` or `export A=b`. */
export function pastedRows(pasted: string, splits: boolean): PastedRow[] {
  const rows: PastedRow[] = [];
  const waiting: string[] = [];
  for (const line of pasted.replace(/\r\n?/g, "\n").match(splits ? VARIABLE_OR_LINE : /[^\n]+/g) ?? []) {
    const code = line.replace(QUOTED_OR_COMMENT, "$1");
    const comments = [commentIn(line)].filter(Boolean);
    const content = code.trim().replace(/^- +/, "");
    if (content === "") waiting.push(...comments);
    else {
      for (const text of splits ? splitPairs(content.replace(/^export +(?=\w+=)/, "")) : [content])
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

/** `key=value` as kubectl takes it, `key: value` as it stands in YAML, or two cells of a spreadsheet. */
export function readEntry(line: string): [key: string, value: string | undefined] {
  const [, key = line, separator, value] = /^(.+?)(=|:[ \t]+|:$|\t)(.*)$/s.exec(line) ?? [];
  return [unquote(key.trim()), value && unquote(separator === "=" ? value : value.trim())];
}

/** Text with an escape or a further quote stays as it is, since each language reads that in its own way. */
function unquote(text: string): string {
  return text.replace(/^"([^"\\]*)"$|^'([^']*)'$/, "$1$2");
}

/** A row of a spreadsheet. The last column takes any cells that are left over. */
export function readCells(columns: string[], line: string): [field: string, text: string][] {
  const cells = line.split("\t");
  return columns.flatMap((column, index) => {
    const text = cells.slice(index, index + 1 < columns.length ? index + 1 : undefined).join("\t");
    return text === "" ? [] : [[column, text]];
  });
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
    if (end > 0) read.push([field, unquote(rest.slice(0, end))]);
    rest = rest.slice(end);
  });
  return read;
}
