/** `plumbline convert`. Code goes to standard output, and only when every value converts. Problems go to standard error. */

import {
  type EmitResource,
  type Emitted,
  emitAll,
  type FileProblem,
  type FileReport,
  type FoundValue,
  loadCrds,
  type Model,
  type OpenedFile,
  openFile,
  type Problem,
  type Range,
  type SourceNames,
} from "plumbline-iac/kubernetes";
import { gapProblems, Siblings } from "../project/index.ts";
import type { ConvertCommand } from "./arguments.ts";
import { customModelOf } from "./crds.ts";
import { EXIT } from "./exit.ts";
import { displayName, readBytes } from "./files.ts";
import { prettyProblems } from "./output/pretty.ts";
import { createReader, modelNamed, type Reader } from "./reader.ts";
import { paintFor, printable, printableLines, withProgress } from "./terminal.ts";

interface Candidate extends EmitResource {
  model: Model;
  /** A problem of the value, as reading the file would give it. */
  place(problem: Problem): Problem;
  /** Where a problem that was placed is shown. */
  locate(problem: Problem): Range | undefined;
}

export async function convert(command: ConvertCommand): Promise<number> {
  const reader = await createReader(command);
  const file = displayName(command.file);
  const bytes = await readBytes(command.file);
  const { patch, part, select } = command;
  const opened = openFile(bytes, { ...reader, fileName: file, partial: patch ? "patch" : undefined });
  const siblings = reader.model ? undefined : new Siblings().of(file);
  const verdict = withProgress(file, bytes.length, (onProgress) =>
    opened.check({ onProgress, values: true, siblings }),
  );
  const chosen = selected(verdict.found, select);
  const { secrets } = verdict;
  const gaps = gapProblems(bytes, opened, verdict);
  const problems: Problem[] = problemsOf({ ...verdict, problems: [...verdict.problems, ...gaps] }, command);

  let emitted: Emitted | undefined;
  if (isValid(problems) && chosen.length > 0) {
    const conversion = opened.conversion({ select: select && select - 1, part, siblings });
    const sources = selected(conversion.sources, select);
    const candidates = candidatesOf(chosen, withOwnDefinitions(reader, verdict, bytes), opened);
    emitted = emit(candidates, sources, command, problems);
    problems.push(...emitted.problems);
    if (isValid(problems)) problems.push(...conversion.problems);
  }

  process.stderr.write(prettyProblems({ file, problems, secrets }, bytes, paintFor(process.stderr)));
  if (!emitted || !isValid(problems)) {
    process.stderr.write(`${printable(file)}: not converted\n`);
    return EXIT.invalid;
  }
  const { code } = emitted;
  process.stdout.write(process.stdout.isTTY ? printableLines(code) : code);
  return EXIT.valid;
}

/** One program, and its problems at their places in the file. Emitting checks again, so the `known` ones are left out. */
function emit(candidates: Candidate[], sources: SourceNames[], command: ConvertCommand, known: Problem[]): Emitted {
  const { resourceName, patch, part, target } = command;
  const resources = candidates.map(({ model, value, origin }, index) => {
    const source = sources[index];
    const hasOwnName = resourceName === undefined && (source?.resource !== undefined || "checks" in model);
    const name =
      candidates.length > 1 && !hasOwnName ? `${resourceName ?? plainName(model)}-${index + 1}` : resourceName;
    return { model, value, origin, name, patch, part, source };
  });
  const { code, problems } = emitAll(resources, target);
  const said = new Set(known.map(identity));
  const located = ({ document = 0, ...problem }: Problem) => {
    const candidate = candidates[document];
    const placed = candidate?.place(problem) ?? problem;
    return said.has(identity(placed)) ? [] : [{ ...placed, range: candidate?.locate(placed) }];
  };
  return { code, problems: problems.flatMap(located) };
}

/** Without digits, so that a name and a number can be told apart in any spelling. */
const plainName = (model: Model) =>
  model.name
    .replace(/.*:|[^a-z]/gi, "")
    .replace(/(?<=[a-z])(?=[A-Z])/g, "-")
    .toLowerCase();

const identity = ({ code, document = 0, pointer }: Problem) => `${code} ${document} ${pointer}`;

/** Loading parses the file again, so it is done only where the verdict met a definition. */
function withOwnDefinitions(reader: Reader, { found }: FileReport, bytes: Uint8Array): Reader {
  if (reader.model || !found.some(({ model }) => model === "CustomResourceDefinition")) return reader;
  return { ...reader, crds: [loadCrds(bytes), ...(reader.crds ?? [])] };
}

function candidatesOf(found: FoundValue[], { model, packages, crds = [] }: Reader, opened: OpenedFile): Candidate[] {
  if (!model) {
    return found.map(({ model, value, origin }) => ({
      model: customModelOf(value, crds) ?? modelNamed(model, packages),
      value,
      origin,
      place: (problem) => ({ ...problem, document: origin.document }),
      locate: () => origin.range,
    }));
  }
  return found.map(({ value, origin }) => ({
    model,
    value,
    origin,
    place: (problem) => ({ ...problem, document: origin.document, pointer: origin.pointer + problem.pointer }),
    // Finding one place takes a pass over the whole document, which is too much for each item of a long list.
    locate: ({ pointer, document }) => (origin.pointer ? origin.range : opened.locate(pointer, { document })),
  }));
}

/** The problems of the file, without those of the values that `--select` leaves out. */
function problemsOf(
  { valid, readable, found, problems }: FileReport,
  { model, select }: ConvertCommand,
): FileProblem[] {
  // A report that was cut short may lack the errors of the selected value.
  const mayLackErrors = !valid && problems.some(({ code }) => code === "limit/problems");
  if (select === undefined || mayLackErrors) return problems;
  return problems.filter((problem) => {
    const owner = problem.found ?? (model && readable ? found.findIndex((value) => holds(value, problem)) : -1);
    return owner === -1 || owner === select - 1;
  });
}

/** Under `--model`, a problem's pointer starts at its document. */
function holds({ origin }: FoundValue, { document, pointer }: Problem): boolean {
  return origin.document === document && `${pointer}/`.startsWith(`${origin.pointer}/`);
}

function isValid(problems: Problem[]): boolean {
  return problems.every(({ severity }) => severity !== "error");
}

function selected<Item>(items: Item[], select: number | undefined): Item[] {
  if (select === undefined || items.length === 0) return items;
  if (select > items.length) throw new Error(`--select is ${select}, but the file holds only ${items.length}.`);
  return items.slice(select - 1, select);
}
