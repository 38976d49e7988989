/** A whole file, whose documents may each be of another model or from another tool. */
import { type CrdOptions } from "./definitions.cjs";
import { type ModelOptions } from "./extend/in-files.cjs";
import type { Completion, Conversion, ConversionOptions, DocumentOptions, Edited, ExtractOptions, Hover, ModelName, ModelValues, Outline, Patch, Problem, Range, Redaction, RedactOptions, ResourceId, ResourceInspection, Source, UnfinishedOptions } from "./generated/types.cjs";
import { type Inspection, type Model } from "./model.cjs";
import { type PackageOptions } from "./package/package.cjs";
import type { TypedFileReport } from "./typed.cjs";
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
/** Opens a text, or a file's bytes. It is parsed when a member first needs it, and holds nothing that must be freed. */
export declare function openFile(text: Source, options?: FileOptions): OpenedFile;
