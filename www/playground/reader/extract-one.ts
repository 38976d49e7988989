/** Makes a file of one value in a dump. It takes the dump's own lines wherever they mean the same alone. */

import { type FileOptions, type Found, openFile, stringify } from "plumbline-iac/kubernetes/slim";
import { AUTO } from "../documents/content.ts";
import type { Extracted } from "./protocol.ts";

export function extractOne(dump: string, found: Found, options: FileOptions): Extracted {
  const stem = (found.origin.name || found.model).replace(/[^\w.-]+/g, "-");
  const text = linesOf(dump, found);
  const name = `${stem}.${text.startsWith("{") ? "json" : "yaml"}`;
  const value = stringify(found.value, "json");

  const [alone, other] = openFile(text, options).check().found;
  if (!other && alone?.model === found.model && stringify(alone.value, "json") === value) {
    return { name, model: AUTO, text, isRewritten: false };
  }
  // An item of a typed list does not say what it is, so its model is named.
  const { model, origin } = found;
  const hasOwnShape = origin.format === "kubectl" || origin.format === "value";
  if (hasOwnShape && openFile(text).check({ values: false }).readable) return { name, model, text, isRewritten: false };
  const isWhole = origin.format === "kubectl" && value.includes('"apiVersion"');
  return {
    name: `${stem}.yaml`,
    model: isWhole ? AUTO : model,
    text: stringify(found.value, "yaml"),
    isRewritten: true,
  };
}

/** The value's text, moved left to the margin. */
function linesOf(dump: string, { origin: { range } }: Found): string {
  const { offset, column } = range.start;
  const lead = dump.slice(offset - column + 1, offset);
  const text = dump.slice(offset, range.end.offset).trimEnd();
  // Brackets close under the start of their line, and the keys of a block stand under its first.
  const depth = /^[{[]/.test(text) ? lead.length - lead.trimStart().length : lead.length;
  const lineEnd = text.includes("\r\n") ? "\r\n" : "\n";
  return text.replace(new RegExp(`\\n {0,${depth}}`, "g"), "\n") + lineEnd;
}
