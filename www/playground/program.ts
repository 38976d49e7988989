/** A whole `Pulumi.yaml`, dressed as a model so that the editor's text pane can show it. */

import type { EditorModel } from "plumbline-iac/editor/slim";
import { completeProgram, type OpenedFile, openFile, type Package, type Source, stringify } from "plumbline-iac/slim";

export const PROGRAM = "Pulumi.yaml";

export interface ProgramModel extends EditorModel {
  open(text: Source): OpenedFile;
}

export function programModel(packages: Package[]): ProgramModel {
  let last: { text: Source; file: OpenedFile } | undefined;
  const open = (text: Source) => {
    if (last?.text !== text) last = { text, file: openFile(text, { packages }) };
    return last.file;
  };
  return {
    name: PROGRAM,
    open,
    describe: () => ({ name: PROGRAM, shapes: [] }),
    inspect: (text, options) => open(text).inspect(options),
    locate: (text, pointer, options) => open(text).locate(pointer, options),
    hover: (text, offset) => open(text).hover(offset),
    // A text that has only just been begun cannot be recognised as a program yet.
    complete: (text, offset) => completeProgram(text, offset, { packages }),
    stringify,
  };
}

/** Every word of a text that could be a type or function token. */
export function tokensIn(text: string): string[] {
  return [...new Set(text.split(/[^\w:/.-]+/).filter((word) => /\w:\w/.test(word)))];
}
