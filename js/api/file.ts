/** A whole file, whose documents may each be of another model or from another tool. */

import { type CrdOptions, definitionLookup } from "./definitions.ts";
import { type ModelOptions, OwnModels } from "./extend/in-files.ts";
import { pack } from "./fast-lane.ts";
import { FoundList } from "./found-list.ts";
import { decodeText, edit } from "./functions.ts";
import type {
  Completion,
  Conversion,
  ConversionOptions,
  DocumentOptions,
  Edited,
  ExtractOptions,
  FileArgument,
  Hover,
  ModelName,
  ModelValues,
  Outline,
  Patch,
  Problem,
  Range,
  Redaction,
  RedactOptions,
  ResourceId,
  ResourceInspection,
  Source,
  TextEdit,
  UnfinishedOptions,
} from "./generated/types.ts";
import { type Crate, call, withRules } from "./instance.ts";
import { crateArgument, type Inspection, type Model } from "./model.ts";
import { contentsOf, type PackageOptions } from "./package/package.ts";
import { lookupIn, tokensIn } from "./package/program.ts";
import type { TypedFileReport } from "./typed.ts";

export interface FileOptions extends PackageOptions, CrdOptions, ModelOptions, UnfinishedOptions {
  /** The name or path of the file. It settles what the text cannot, such as what an empty `.tf` is. */
  fileName?: string;
  /** Reads every document as a value of this model, and recognises nothing. */
  model?: Pick<Model, "name"> | ModelName;
}

/** No member uses `this`, so each may be passed on its own. */
export interface OpenedFile<Values = ModelValues> {
  /** One report on the whole file, with what it holds and what was not checked. */
  check(options?: Omit<ExtractOptions, "fileName">): TypedFileReport<Values>;
  /** What an editor needs after a keystroke. Here every pointer starts at its document. */
  inspect(options?: DocumentOptions): Inspection;
  /** Every resource, checked or not, with its name, range and verdict, and the problems of the whole file. */
  outline(): Outline;
  /** One resource of the outline in the documented shape of its model, whatever names and blocks the file has. */
  inspectResource(id: ResourceId): ResourceInspection;
  /** The smallest change to the file that applies patches to that value. The file itself stays as it is. */
  editResource(id: ResourceId, patches: readonly Patch[]): Edited;
  /** The range of the value at a pointer into a resource, or else of its nearest parent that is there. */
  locateInResource(id: ResourceId, pointer: string): Range | undefined;
  /** The field names or values that may stand at a UTF-16 offset. */
  complete(offset: number): Completion[];
  /** The type and help of the field at a UTF-16 offset. */
  hover(offset: number): Hover | undefined;
  /** The range of the value at a pointer, or else of its nearest parent that is there. */
  locate(pointer: string, options?: DocumentOptions): Range | undefined;
  /** The comments whose text starts with a word, each from its `#` or `//` to the end of its line. */
  comments(word: string): Range[];
  /** The names that code for the file's values should keep, and a warning for each thing that it would leave out. */
  conversion(options?: ConversionOptions): Conversion;
  /** The text with the fix of one of its problems applied, if that has one. The file itself stays as it is. */
  fix(problem: Problem): Edited | undefined;
  /** The text with `secretGap` in the place of each secret, for storing or sharing, and what was taken out. */
  redact(options?: RedactOptions): Redaction;
}

let lastId = 0;

/** Opens a text, or a file's bytes. It is parsed when a member first needs it, and holds nothing that must be freed. */
export function openFile(text: Source, options?: FileOptions): OpenedFile {
  const packages = contentsOf(options);
  const own = new OwnModels(options);
  const lookup = own.lookup(lookupIn(packages));
  /** A call that gives a verdict, in which the rules of extended models count. */
  const judge = <Result>(work: (crate: Crate) => Result) => withRules(own.rules, () => call(work));
  const file: FileArgument = {
    id: ++lastId,
    text,
    name: options?.fileName,
    model: options?.model ? crateArgument(options.model) : undefined,
    definitions: own.definitions(definitionLookup(options)),
    unfinished: options && { placeholders: options.placeholders, partial: options.partial },
  };
  // The crate writes over placeholders, and an edit must give them back.
  const asWritten = options?.placeholders ? { ...file, id: ++lastId, unfinished: {} } : file;
  return {
    check(options) {
      const found = new FoundList();
      const report = judge((crate) => crate.checkFile(file, lookup, found, options));
      report.found = found.items;
      return report as TypedFileReport;
    },
    inspect: (options) => judge((crate) => crate.inspectFile(file, lookup, options)),
    outline: () => judge((crate) => crate.outlineFile(file, lookup)),
    inspectResource: (id) => call((crate) => crate.inspectResource(asWritten, lookup, id)),
    editResource: (id, patches) => call((crate) => crate.editResource(asWritten, lookup, id, pack(patches))),
    locateInResource: (id, pointer) => call((crate) => crate.locateInResource(asWritten, lookup, id, pointer)),
    complete(offset) {
      const tokens = tokensIn(packages);
      return call((crate) => crate.completeFile(file, lookup, ...tokens, offset));
    },
    hover(offset) {
      const tokens = tokensIn(packages);
      return call((crate) => crate.hoverFile(file, lookup, ...tokens, offset));
    },
    locate: (pointer, options) => call((crate) => crate.locateInFile(file, pointer, options)),
    comments: (word) => call((crate) => crate.commentsInFile(file, word)),
    redact: (options) => call((crate) => crate.redactFile(file, lookup, options)),
    conversion: (options) => call((crate) => crate.conversionOfFile(file, lookup, options)),
    fix({ fix, document }) {
      if (!fix) return undefined;
      if (!fix.edits) return edit(text, fix.patches, { document });
      return applyEdits(typeof text === "string" ? text : decodeText(text), fix.edits);
    },
  };
}

function applyEdits(text: string, edits: TextEdit[]): Edited {
  const inOrder = [...edits].sort((a, b) => a.range.start.offset - b.range.start.offset);
  let [fixed, done] = ["", 0];
  for (const { range, text: inserted } of inOrder) {
    fixed += text.slice(done, range.start.offset) + inserted;
    done = range.end.offset;
  }
  return { text: fixed + text.slice(done), edits: inOrder, problems: [] };
}
