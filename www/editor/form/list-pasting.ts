/** Turns a paste in a row's first cell into items of its list. */

import type { Json, Patch, ShapeDescription, TypeDescription } from "plumbline-iac";
import type { RowComments } from "../state/comments.ts";
import { childPointer } from "../state/pointers.ts";
import { isAbsent, isObject, isZero, member } from "../state/values.ts";
import { LONG } from "./collection.ts";
import { valueFromText } from "./control.ts";
import type { Form } from "./form.ts";
import { type Piece, readData, underHeading } from "./pasted-data.ts";
import { holdsFixedPart } from "./settings.ts";
import { withPaste } from "./several-lines.ts";
import { pastedRows, pastedText, readCells, readShorthand } from "./shorthand.ts";
import type { Slot } from "./slot.ts";

/** How items with these fields are written on a command line, where their type names no shorthand itself. */
const USUAL_SHORTHANDS = [
  { fields: ["key", "value", "effect"], shorthand: "key=value:effect" },
  { fields: ["name", "value"], shorthand: "name=value" },
];

interface PastedItem {
  value: Json;
  /** Their pointers lead from the item on. */
  comments: RowComments[];
}

/** Rows become items, and any other paste is left to the control. A list of scalars has no `columns`. */
export function pasteItems(form: Form, list: Slot, at: Slot, columns: string[], event: ClipboardEvent): void {
  const input = event.target;
  if (!(input instanceof HTMLInputElement) || input.readOnly || at.secret || input.matches(".cell + .cell *")) return;
  const text = pastedText(event);
  const shape = at.type.kind === "object" ? form.shape(at.type.shape) : undefined;
  const pieces = piecesIn(text, shape);
  const items =
    pieces?.map((piece) => ({ value: typed(form, piece, at.type), comments: commentsOf(piece, "") })) ??
    itemsOfLines(form, text, at.type, shape, columns);
  if (items.length === 0) return;
  event.preventDefault();

  const current = form.current(at);
  const overwrites =
    isZero(current) || (!holdsFixedPart(at) && input.selectionStart === 0 && input.selectionEnd === input.value.length);
  const start = Number(at.key) + (overwrites ? 0 : 1);
  const pathOf = (offset: number) => childPointer(list.pointer, start + offset);
  form.typing = undefined;
  for (const offset of items.slice(0, LONG).keys()) form.layout.pinned.add(pathOf(offset));
  const comments = items.flatMap((item, offset) =>
    item.comments.map((comment) => ({ ...comment, pointer: pathOf(offset) + comment.pointer })),
  );
  const values = items.map(({ value }) => value);
  const patchesFor = (value: Json, offset: number): Patch[] =>
    offset === 0 && overwrites ? overwrite(pathOf(0), current, value) : [{ op: "add", path: pathOf(offset), value }];
  form.session.keepingComments(comments, () => {
    if (isAbsent(form.current(list))) form.set(list, values);
    else form.patch(values.flatMap(patchesFor));
  });
  if (!pieces && at.type.kind === "string") offerOneItem(form, at, withPaste(input, text), items.length);
}

/** Plain lines may as well be one script, such as the argument of `sh -c`. */
function offerOneItem(form: Form, at: Slot, text: string, lines: number): void {
  const { session } = form;
  const run = () => {
    session.travel("undo");
    form.set(at, text);
    form.focus(at.pointer);
  };
  session.notice ??= { text: `The paste has become ${lines} items.`, action: { label: "Make it one item", run } };
}

/** The items of a paste that is YAML or JSON, if they are of the list's sort. */
function piecesIn(text: string, shape: ShapeDescription | undefined): Piece[] | undefined {
  // One line, such as `[a, b]`, may well be meant as the text of one item.
  const data = shape || text.trim().includes("\n") ? readData(text) : undefined;
  if (!data) return undefined;
  const isItem = ({ text, parts }: Piece) =>
    shape ? parts.some(({ key }) => shape.fields.some(({ name }) => name === key)) : text !== undefined;
  if (shape && isItem(data)) return [data];
  const { value, parts } = underHeading(data);
  return Array.isArray(value) && parts.length > 0 && parts.every(isItem) ? parts : undefined;
}

function typed(form: Form, { value, text, parts }: Piece, type: TypeDescription | undefined): Json {
  if (text !== undefined) return type?.kind === "string" ? text : value;
  if (value === null) return null;
  const members = parts.map((part) => [part.key, typed(form, part, memberType(form, type, part.key))] as const);
  return Array.isArray(value) ? members.map(([, item]) => item) : Object.fromEntries(members);
}

function memberType(form: Form, type: TypeDescription | undefined, key: string): TypeDescription | undefined {
  if (type?.kind === "object") return form.shape(type.shape).fields.find(({ name }) => name === key)?.type;
  return type && "item" in type ? type.item : undefined;
}

function commentsOf({ above, beside, parts }: Piece, pointer: string): RowComments[] {
  return [{ pointer, above, beside }, ...parts.flatMap((part) => commentsOf(part, childPointer(pointer, part.key)))];
}

/** An item for each line. None for a single line that fills only one cell. */
function itemsOfLines(
  form: Form,
  text: string,
  type: TypeDescription,
  shape: ShapeDescription | undefined,
  columns: string[],
): PastedItem[] {
  const shorthand = shape && shorthandOf(shape);
  const rows = pastedRows(text, shorthand !== undefined);
  const cellsOf = (line: string) =>
    shorthand && !line.includes("\t") ? readShorthand(shorthand, line) : readCells(columns, line);
  if (rows.length < 2 && !rows.some(({ text }) => shape && cellsOf(text).length > 1)) return [];
  const cell = ([name, text]: [string, string]) => [name, valueFromText(memberType(form, type, name) ?? type, text)];
  return rows.map(({ text, above, beside }) => ({
    value: shape ? Object.fromEntries(cellsOf(text).map(cell)) : valueFromText(type, text),
    comments: [{ pointer: "", above, beside }],
  }));
}

function shorthandOf(shape: ShapeDescription): string | undefined {
  const has = (field: string) => shape.fields.some(({ name }) => name === field);
  return shape.shorthand ?? USUAL_SHORTHANDS.find(({ fields }) => fields.every(has))?.shorthand;
}

/** Writes over a row, keeping the cells that the new value does not name. */
function overwrite(path: string, current: Json | undefined, value: Json): Patch[] {
  if (!isObject(current) || isZero(current) || !isObject(value) || "$number" in value) {
    return [{ op: current === undefined ? "add" : "replace", path, value }];
  }
  return Object.entries(value).flatMap(([key, cell]) => overwrite(childPointer(path, key), member(current, key), cell));
}
