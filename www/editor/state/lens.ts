import { type Edited, type Expression, edit, type Inspection, type Patch, type Range } from "plumbline-iac";
import type { EditorModel } from "./model.ts";

/** What the form and the preview know of their value. */
export interface View extends Inspection {
  /** What a program computes, by its source text. */
  expressions?: Expression[];
}

/**
 * The way to the value on show: one document under one model, or one resource of a whole file.
 * It holds no text, so it serves the earlier and later versions of one too.
 */
export interface Lens {
  model: EditorModel;
  inspect(text: string): View;
  edit(text: string, patches: Patch[]): Edited;
  locate(text: string, pointer: string): Range | undefined;
}

export const NOTHING_READ: View = {
  valid: false,
  problems: [],
  unchecked: [],
  syntax: "yaml",
  readable: false,
  documents: 0,
  list: false,
  defaults: [],
  spellings: [],
  secrets: [],
};

/** The text must stay on screen and editable, whatever happens to the checker. */
export function checkerFailure(error: unknown): View {
  const message = error instanceof Error ? error.message : String(error);
  return { ...NOTHING_READ, problems: [{ code: "editor/not-checked", severity: "error", message, pointer: "" }] };
}

export function documentLens(model: EditorModel, document: number): Lens {
  return {
    model,
    inspect(text) {
      try {
        return model.inspect(text, { document });
      } catch (error) {
        return checkerFailure(error);
      }
    },
    edit: (text, patches) => edit(text, patches, { document }),
    locate: (text, pointer) => model.locate(text, pointer, { document }),
  };
}
