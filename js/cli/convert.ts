/** `plumbline convert`. Code goes to standard output, and only when every value converts. Problems go to standard error. */

import {
  type EmitResource,
  type Emitted,
  emitAll,
  type FileProblem,
  type Model,
  type Problem,
  type Range,
} from "plumbline-iac";
import type { ConvertCommand } from "./arguments.ts";
import { EXIT } from "./exit.ts";
import { displayName, readBytes } from "./files.ts";
import { prettyProblems } from "./output/pretty.ts";
import { createReader, judge, modelNamed, type Reader } from "./reader.ts";
import { paintFor, printable, printableLines } from "./terminal.ts";

interface Candidate extends EmitResource {
  model: Model;
  /** Where a problem at a pointer is shown. */
  locate(pointer: string): Range | undefined;
}

export async function convert(command: ConvertCommand): Promise<number> {
  const reader = await createReader(command);
  const file = displayName(command.file);
  const bytes = await readBytes(command.file);
  const { candidates, problems, secrets } = read(reader, file, bytes, command.select);

  const emitted = isValid(problems) && candidates.length > 0 ? emit(candidates, command) : undefined;
  // Emitting checks again, and repeats the warnings that reading gave.
  const known = new Set(problems.map(identity));
  for (const problem of emitted?.problems ?? []) if (!known.has(identity(problem))) problems.push(problem);

  process.stderr.write(prettyProblems({ file, problems, secrets }, bytes, paintFor(process.stderr)));
  if (!emitted || !isValid(problems)) {
    process.stderr.write(`${printable(file)}: not converted\n`);
    return EXIT.invalid;
  }
  const { code } = emitted;
  process.stdout.write(process.stdout.isTTY ? printableLines(code) : code);
  return EXIT.valid;
}

/** One program, and its problems at their places in the file. */
function emit(candidates: Candidate[], { resourceName, patch, target }: ConvertCommand): Emitted {
  const resources = candidates.map(({ model, value, origin }, index) => {
    const name = candidates.length > 1 ? `${resourceName ?? plainName(model)}-${index + 1}` : resourceName;
    return { model, value, origin, name, patch };
  });
  const { code, problems } = emitAll(resources, target);
  const located = ({ document = 0, ...problem }: Problem) => ({
    ...problem,
    range: candidates[document]?.locate(problem.pointer),
  });
  return { code, problems: problems.map(located) };
}

/** Without digits, so that a name and a number can be told apart in any spelling. */
const plainName = (model: Model) =>
  model.name
    .replace(/.*:|[^a-z]/gi, "")
    .replace(/(?<=[a-z])(?=[A-Z])/g, "-")
    .toLowerCase();

const identity = ({ code, pointer }: Problem) => `${code} ${pointer}`;

function read(
  reader: Reader,
  file: string,
  bytes: Uint8Array,
  select: number | undefined,
): { candidates: Candidate[]; problems: Problem[]; secrets: Range[] } {
  const { model, packages } = reader;
  const { found, problems, secrets } = judge(reader, file, bytes, { values: true });
  if (model) {
    const { value, problems } = model.parse(bytes, { defaults: true });
    const candidate: Candidate = { model, value, locate: (pointer) => model.locate(bytes, pointer) };
    return { candidates: selected([candidate], select), problems, secrets };
  }
  const candidates = selected(found, select).map(({ model, value, origin }) => ({
    model: modelNamed(model, packages),
    value,
    origin,
    locate: () => origin.range,
  }));
  const concerns = ({ found }: FileProblem) => found === undefined || select === undefined || found === select - 1;
  return { candidates, problems: problems.filter(concerns), secrets };
}

function isValid(problems: Problem[]): boolean {
  return problems.every(({ severity }) => severity !== "error");
}

function selected<Item>(items: Item[], select: number | undefined): Item[] {
  if (select === undefined || items.length === 0) return items;
  if (select > items.length) throw new Error(`--select is ${select}, but the file holds only ${items.length}.`);
  return items.slice(select - 1, select);
}
