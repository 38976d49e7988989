/** Reads pasted rows: `team=data`, `dedicated=gpu:NoSchedule`. */

/** Quoted text, which is kept, or else a comment as YAML and the shell write it. */
const QUOTED_OR_COMMENT = /((?<=^|[\s=])(?:"(?:[^"\\]|\\.)*"|'[^']*'))|(?:^|\s)#.*/g;
/** `a=b`, `a=b:NoSchedule` or `a:NoSchedule`. */
const ONE_PAIR = /^[\w./-]+[=:][^\s=]*$/;

/** The lines on the clipboard, without comments or the dashes of a YAML list. */
export function pastedLines(event: ClipboardEvent): string[] {
  const text = event.clipboardData?.getData("text/plain") ?? "";
  return text
    .split(/[\r\n]+/)
    .map((line) => line.replace(QUOTED_OR_COMMENT, "$1").trim().replace(/^- +/, ""))
    .filter(Boolean);
}

/** Splits `a=b,c=d`, as kubectl prints labels. Any other comma belongs to a value. */
export function splitPairs(line: string): string[] {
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
