import type { Conversion } from "./conversion.ts";

/** All that an editor needs to go on after a reload, as plain JSON. It holds the text's secrets. */
export interface EditorState {
  version: 1;
  text: string;
  baseline: string;
  /** The text from before a switch between YAML and JSON, which switching back gives again. */
  conversion?: Conversion;
  /** What the form shows: a resource of the outline, or a document and an item. */
  shown: number[];
}

/** A state comes from storage, so nothing about it is taken on trust. */
export function readState(given: unknown): EditorState {
  const { version, text, baseline, conversion, shown } = (given ?? {}) as Partial<EditorState>;
  if (typeof version === "number" && version > 1) {
    throw new TypeError(`This state has version ${version}, and was saved by a newer release of the editor.`);
  }
  if (version !== 1 || typeof text !== "string" || typeof baseline !== "string") {
    throw new TypeError("This is not a state of the editor. Give restoreState what saveState returned.");
  }
  const isConversion =
    (conversion?.from === "yaml" || conversion?.from === "json") &&
    typeof conversion.original === "string" &&
    typeof conversion.result === "string";
  const isPlace = Array.isArray(shown) && shown.every((index) => Number.isInteger(index) && index >= 0);
  return { version, text, baseline, ...(isConversion && { conversion }), shown: isPlace ? shown : [] };
}
