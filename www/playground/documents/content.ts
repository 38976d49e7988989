import { ENCODINGS, type Encoding } from "../files/encoding.ts";

/** The `model` of a document whose text says itself what it holds. */
export const AUTO = "auto";
export const PROGRAM = "Pulumi.yaml";

/** All that is kept of a document. */
export interface Content {
  /** The name under which it is downloaded. */
  name: string;
  /** `AUTO`, or the name of the model that the whole text is a value of. */
  model: string;
  /** The choice in the list of kinds that it began as, whose examples it offers. */
  choice?: string;
  text: string;
  /** The text as it was loaded, for the diff. */
  baseline: string;
  encoding: Encoding;
  /** Version 1 of the drafts left Pulumi's unknown where a secret was. */
  unknownsAreGaps?: boolean;
}

export function newContent(start: Pick<Content, "name" | "text"> & Partial<Content>): Content {
  return { model: AUTO, baseline: start.text, encoding: "utf-8", ...start };
}

/** Version 1 of links and drafts had one document for each model, and counted a whole program as one. */
export function fromVersion1(model: string, text: string): Content {
  const isProgram = model === PROGRAM;
  return newContent({ name: fileNameFor(model), model: isProgram ? AUTO : model, choice: model, text });
}

/** Such as `stateful-set.yaml`. */
export function fileNameFor(model: string): string {
  if (model === PROGRAM) return PROGRAM;
  const name = model.slice(model.lastIndexOf(":") + 1);
  return `${name.replace(/([a-z\d])([A-Z])/g, "$1-$2").toLowerCase()}.yaml`;
}

/** A baseline that is the text itself is left out, which halves what an unedited file takes up. */
export function toStored(content: Content): object {
  return { ...content, baseline: content.baseline === content.text ? undefined : content.baseline };
}

export function fromStored(stored: Record<string, unknown>): Content | undefined {
  const { name, model, choice, text, baseline = text, unknownsAreGaps } = stored;
  const encoding = ENCODINGS.find((known) => known === stored.encoding);
  if (typeof name !== "string" || typeof model !== "string" || !encoding) return undefined;
  if (typeof text !== "string" || typeof baseline !== "string") return undefined;
  return {
    name,
    model,
    choice: typeof choice === "string" ? choice : undefined,
    text,
    baseline,
    encoding,
    unknownsAreGaps: unknownsAreGaps === true || undefined,
  };
}
