/** Adds a document to a file, in the way that the file's own format takes one. */

import {
  edit,
  emitAll,
  type FileOptions,
  type Json,
  type Language,
  openFile,
  stringify,
  type Target,
} from "plumbline-iac";
import { diff } from "../preview/diff.ts";
import { difference } from "../state/difference.ts";
import { lineEndOf } from "../state/line-end.ts";
import { childPointer, valueAt } from "../state/pointers.ts";
import { isObject } from "../state/values.ts";

/** The new text and an offset inside what was added, or why nothing was. */
export type Added = { text: string; offset: number } | { obstacle: string };

export function addDocument(text: string, language: Language, yaml: string, options: FileOptions): Added {
  const addition = yaml.replace(/^\ufeff?(---\s*\n)?/, "").trimEnd();
  const { format } = openFile(text, options).check({ values: false });
  const { value, readable, documents } = openFile(text, options).inspect();
  const parsed = () => openFile(addition).inspect().value ?? {};
  if (language === "hcl") return asCode(addition, "terraform", options, (code) => append(text, "\n", code));
  if (format === "pulumi-yaml")
    return asCode(addition, "pulumi-yaml", options, (code) => addToProgram(text, value, code));
  if (documents === 0 && readable) return append(text, "", addition);
  if (format !== undefined && format !== "kubectl" && format !== "value") {
    return { obstacle: "This file is a record that a tool has written, so nothing can be added to it." };
  }
  const items = Array.isArray(value) ? "" : valueAt(value, "/kind") === "List" ? "/items" : undefined;
  if (items !== undefined && documents === 1) return patched(text, [[`${items}/-`, parsed()]]);
  if (language === "json") return append(text, "", stringify(parsed(), "json"));
  return append(withLastLineEnded(text, documents - 1), /(^|\n)---\s*$/.test(text) ? "" : "---\n", addition);
}

/** A `|` scalar at the very end of a text would take the line break into its value, so it gets its value again. */
function withLastLineEnded(text: string, document: number): string {
  if (/[\r\n]$/.test(text)) return text;
  const ended = text + lineEndOf(text);
  const [before, after] = [text, ended].map((version) => openFile(version).inspect({ document }).value);
  const [change] = diff(before, after);
  if (typeof change?.before !== "string") return ended;
  return edit(ended, [{ op: "replace", path: change.pointer, value: change.before }], { document }).text;
}

function append(text: string, separator: string, addition: string): Added {
  const adapt = (lines: string) => lines.replace(/\r?\n/g, lineEndOf(text));
  const isBlank = /^\ufeff?$/.test(text);
  const head = isBlank ? text : text + adapt(/[\r\n]$/.test(text) ? separator : `\n${separator}`);
  const whole = head + adapt(`${addition.trimEnd()}\n`);
  return { text: whole, offset: whole.trimEnd().length };
}

function asCode(yaml: string, target: Target, options: FileOptions, add: (code: string) => Added): Added {
  const { found } = openFile(yaml, { ...options, fileName: undefined }).check();
  const { code, problems } = emitAll(found, target);
  if (found.length > 0 && code) return add(code);
  const reason = problems.find(({ severity }) => severity === "error")?.message ?? "it is of no type that is known";
  return { obstacle: `That cannot be added to this file: ${reason}.` };
}

function addToProgram(text: string, program: Json | undefined, code: string): Added {
  const resources = valueAt(openFile(code).inspect().value, "/resources");
  if (!isObject(resources)) return { obstacle: "That holds no resource for a Pulumi program." };
  if (!isObject(valueAt(program, "/resources"))) return patched(text, [["/resources", resources]]);
  const isTaken = (name: string) =>
    ["/resources", "/variables", "/config"].some((map) => valueAt(program, childPointer(map, name)) !== undefined);
  const freeName = (name: string) => {
    let free = name;
    for (let number = 2; isTaken(free); number++) free = `${name}-${number}`;
    return free;
  };
  return patched(
    text,
    Object.entries(resources).map(([name, body]) => [childPointer("/resources", freeName(name)), body]),
  );
}

function patched(text: string, additions: [path: string, value: Json][]): Added {
  const edited = edit(
    text,
    additions.map(([path, value]) => ({ op: "add", path, value })),
  );
  if (edited.problems[0]) return { obstacle: `That cannot be added to this file: ${edited.problems[0].message}.` };
  const { from, insert } = difference(text, edited.text);
  return { text: edited.text, offset: from + Math.floor(insert.length / 2) };
}
