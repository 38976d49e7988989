/** The outline of a file, and its resources as a form needs them, from the file's report. */

import {
  type Checks,
  edit,
  type FileFormat,
  type FileOptions,
  openFile as open,
  type Patch,
  type Problem,
  type Range,
  type Report,
} from "plumbline-iac";
import { valueAt } from "../state/pointers.ts";

export interface ResourceId {
  document: number;
  pointer: string;
}
export interface Resource {
  id: ResourceId;
  name: string;
  namespace?: string;
  kind: string;
  apiVersion?: string;
  model?: string;
  checks?: Checks;
  format: FileFormat;
  range: Range;
  valueRange: Range;
  valid: boolean;
  unchecked: number;
  reason?: string;
}
export type Language = "yaml" | "json" | "hcl";
export type OutlineProblem = Problem & { resource?: number };
export interface Outline extends Report {
  problems: OutlineProblem[];
  resources: Resource[];
  language: Language;
  readable: boolean;
  documents: number;
}
export type OpenedFile = ReturnType<typeof openFile>;

export function openFile(text: string, options: FileOptions) {
  const file = open(text, options);
  const outline = (): Outline => {
    const { found, skipped, format } = file.check();
    const { valid, problems, unchecked, syntax, readable, documents } = file.inspect();
    const resources = [...found, ...skipped].map((one): Resource => {
      const { name, type, format, range, pointer, document = 0 } = one.origin;
      const common = { id: { document, pointer }, name, format, range, valueRange: range };
      if ("reason" in one)
        return {
          ...common,
          kind: type ?? String(valueAt(file.inspect({ document }).value, `${pointer}/kind`) ?? ""),
          valid: true,
          unchecked: 0,
          reason: one.reason,
        };
      const apiVersion = format === "kubectl" ? String(valueAt(one.value, "/apiVersion")) : undefined;
      const inside = unchecked.filter(
        (place) => (place.document ?? 0) === document && place.pointer.startsWith(pointer),
      );
      const { model, checks, valid } = one;
      return { ...common, kind: type ?? model, apiVersion, model, checks, valid, unchecked: inside.length };
    });
    resources.sort((a, b) => a.range.start.offset - b.range.start.offset);
    const owned = problems.map((problem) => {
      const resource = resources.findLastIndex(
        ({ id }) => id.document === (problem.document ?? 0) && `${problem.pointer}/`.startsWith(`${id.pointer}/`),
      );
      return resource < 0 ? problem : { ...problem, resource };
    });
    const language = format === "terraform" && syntax === "yaml" ? "hcl" : syntax;
    return { valid, problems: owned, unchecked, resources, language, readable, documents };
  };
  return {
    ...file,
    outline,
    inspectResource({ document, pointer }: ResourceId) {
      const { value, secrets } = file.inspect({ document });
      const inside = secrets.filter((place) => place.startsWith(pointer)).map((place) => place.slice(pointer.length));
      return { value: valueAt(value, pointer), defaults: [], spellings: [], secrets: inside, expressions: [] };
    },
    editResource({ document, pointer }: ResourceId, patches: Patch[]) {
      const rebase = (patch: Patch): Patch =>
        patch.op === "move"
          ? { ...patch, from: pointer + patch.from, path: pointer + patch.path }
          : { ...patch, path: pointer + patch.path };
      return edit(text, patches.map(rebase), { document });
    },
    locateInResource: ({ document, pointer }: ResourceId, inside: string) =>
      file.locate(pointer + inside, { document }),
  };
}
