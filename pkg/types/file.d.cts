/** A whole file, whose documents may each be of another model or from another tool. */
import { type CrdOptions } from "./definitions.cjs";
import type { Completion, DocumentOptions, Edited, ExtractOptions, FileReport, Hover, ModelName, Problem, Range, Source } from "./generated/types.cjs";
import { type Inspection, type Model } from "./model.cjs";
import { type PackageOptions } from "./package/package.cjs";
export interface FileOptions extends PackageOptions, CrdOptions {
    /** The name or path of the file. It settles what the text cannot, such as what an empty `.tf` is. */
    fileName?: string;
    /** Reads every document as a value of this model, and recognises nothing. */
    model?: Pick<Model, "name"> | ModelName;
}
/** No member uses `this`, so each may be passed on its own. */
export interface OpenedFile {
    /** One report on the whole file, with what it holds and what was not checked. */
    check(options?: Omit<ExtractOptions, "fileName">): FileReport;
    /** What an editor needs after a keystroke. Here every pointer starts at its document. */
    inspect(options?: DocumentOptions): Inspection;
    /** The field names or values that may stand at a UTF-16 offset. */
    complete(offset: number): Completion[];
    /** The type and help of the field at a UTF-16 offset. */
    hover(offset: number): Hover | undefined;
    /** The range of the value at a pointer, or else of its nearest parent that is there. */
    locate(pointer: string, options?: DocumentOptions): Range | undefined;
    /** The text with the fix of one of its problems applied, if that has one. The file itself stays as it is. */
    fix(problem: Problem): Edited | undefined;
}
/** Opens a text, or a file's bytes. It is parsed when a member first needs it, and holds nothing that must be freed. */
export declare function openFile(text: Source, options?: FileOptions): OpenedFile;
