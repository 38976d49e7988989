#!/usr/bin/env node

// package.json
var version = "0.1.0";

// js/cli/arguments.ts
import { parseArgs } from "node:util";
import { models } from "./kubernetes.js";

// js/cli/exit.ts
import { ValidationError } from "./kubernetes.js";

// js/cli/terminal.ts
import { writeSync } from "node:fs";
var CONTROLS = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;
function escaped(character) {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}
function printable(text) {
  return text.replace(CONTROLS, escaped);
}
function printableLines(text) {
  return text.replace(CONTROLS, (character) => character === "\n" ? character : escaped(character));
}
var WIDE = /[\p{Emoji_Presentation}\p{sc=Han}\p{sc=Hangul}\u3000-\u30ff\uff01-\uff60]/gu;
function width(text) {
  return [...text.replace(/\p{Mn}|\p{Cf}/gu, "").replace(WIDE, "..")].length;
}
var STYLES = { bold: "1", dim: "2", error: "1;31", warning: "1;33", valid: "1;32" };
function paintFor(stream) {
  const { NO_COLOR, FORCE_COLOR } = process.env;
  const wanted = FORCE_COLOR ? FORCE_COLOR !== "0" : isCapable(stream);
  return wanted && !NO_COLOR ? (style, text) => `\x1B[${STYLES[style]}m${text}\x1B[0m` : (_, text) => text;
}
function isCapable(stream) {
  return stream.isTTY && process.env.TERM !== "dumb";
}
var PROGRESS_FROM_BYTES = 2 << 20;
var CLEAR_LINE = "\r\x1B[K";
function withProgress(name, bytes, work) {
  if (bytes < PROGRESS_FROM_BYTES || !isCapable(process.stderr)) return work();
  const label = printable(name).slice(-Math.max((process.stderr.columns || 80) / 2 - 10, 1));
  let shown = -1;
  const show = (fraction) => {
    const percent = Math.floor(fraction * 100);
    if (percent > shown) writeSync(process.stderr.fd, `${CLEAR_LINE}Checking ${label} ${percent}%`);
    shown = Math.max(shown, percent);
  };
  try {
    show(0);
    return work(show);
  } finally {
    writeSync(process.stderr.fd, CLEAR_LINE);
  }
}

// js/cli/exit.ts
var EXIT = { valid: 0, invalid: 1, couldNotRun: 2 };
function complain(error) {
  process.stderr.write(`plumbline: ${printable(explain(error))}
`);
  return EXIT.couldNotRun;
}
function explain(error) {
  const help = error instanceof ValidationError ? error.problems[0]?.help : void 0;
  return help ? `${messageOf(error)}. ${help}` : messageOf(error);
}
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

// js/cli/files.ts
import { createReadStream, statSync } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { limits } from "./kubernetes.js";
var STANDARD_INPUT = "-";
var MOST_BYTES = limits.textBytes + 1;
function displayName(path) {
  return path === STANDARD_INPUT ? "<stdin>" : path;
}
var piped = /* @__PURE__ */ new Map();
async function readBytes(path) {
  const known = piped.get(path);
  if (known) return known;
  try {
    const stats = path === STANDARD_INPUT ? void 0 : statSync(path);
    const bytes = Buffer.allocUnsafe(Math.min(stats?.size || MOST_BYTES, MOST_BYTES));
    let length = 0;
    for await (const chunk of stats ? createReadStream(path, { highWaterMark: 1 << 20 }) : process.stdin) {
      length += chunk.copy(bytes, length);
      if (length === bytes.length) break;
    }
    const read = bytes.subarray(0, length);
    if (!stats?.isFile()) piped.set(path, read);
    return read;
  } catch (cause) {
    const [code, reason] = getSystemErrorMap().get(cause.errno ?? 0) ?? [];
    const why = code === "EISDIR" ? "it is a folder; name the files in it" : reason ?? messageOf(cause);
    throw new Error(`cannot read ${displayName(path)}: ${why}`, { cause });
  }
}

// js/cli/arguments.ts
var NAMED = Object.values(models).filter((model) => model.name === "Node" || !("checks" in model));
var MODEL_NAMES = `${NAMED.map(({ name }) => name).join(", ")}, a Kubernetes kind such as Deployment or events.k8s.io/v1/Event, or a token of a --package`;
var inSecondColumn = (text) => text.replace(/(.{1,60})(?: |$)/g, `${" ".repeat(19)}$1
`);
var HELP = `Checks infrastructure files, and turns them into code.

Usage:
  plumbline check FILE... [options]
  plumbline convert FILE --to TARGET [options]

A FILE is JSON, YAML or Terraform source: Kubernetes manifests, a file
from gcloud, Nomad, Alibaba EMR, Terraform or Pulumi, or a bare value. "-" is
standard input.

Options:
  --model NAME     Read each file as this model, and do not detect its format:
${inSecondColumn(MODEL_NAMES)}  --package FILE   Also know the types of this Pulumi schema; may be repeated
  --crd PATH       Also know the CustomResourceDefinitions in this file or
                   folder; may be repeated
  -h, --help       Show this help
  -v, --version    Show the version

Options of check:
  --format FORMAT  pretty (the default), json or github

Options of convert:
  --to TARGET      typescript, kotlin, pulumi-yaml or terraform
  --name NAME      The resource's name in the code
  --patch          Change an object that exists, and create none
  --select N       Convert only the Nth value of the file, from 1

Exit codes: 0 valid, 1 errors in the input, 2 could not run.

Examples:
  plumbline check manifests/*.yaml
  helm template ./chart | plumbline check -
  plumbline check Pulumi.yaml --package gcp-schema.json --format github
  plumbline convert deployment.yaml --to typescript`;
var FORMATS = ["pretty", "json", "github"];
var TARGETS = ["typescript", "kotlin", "pulumi-yaml", "terraform"];
var OPTIONS = {
  model: { type: "string" },
  package: { type: "string", multiple: true },
  crd: { type: "string", multiple: true },
  format: { type: "string" },
  to: { type: "string" },
  name: { type: "string" },
  patch: { type: "boolean" },
  select: { type: "string" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" }
};
var OWN_OPTIONS = { check: ["format"], convert: ["to", "name", "patch", "select"] };
function parseCommand(args) {
  const { values, positionals } = split(args);
  const [name, ...files] = positionals;
  if (values.help || name === "help") return { name: "help" };
  if (values.version) return { name: "version" };
  const command2 = oneOf("the command", name, ["check", "convert"]);
  const stray = OWN_OPTIONS[command2 === "check" ? "convert" : "check"].find((option) => option in values);
  if (stray) throw misuse(`${command2} has no option --${stray}`);
  const reading = { model: values.model, packages: values.package ?? [], crds: values.crd ?? [] };
  const [file] = files;
  if (file === void 0) throw misuse(`${command2} needs a file, or "-" for standard input`);
  if ([...files, ...reading.packages, ...reading.crds].filter((path) => path === STANDARD_INPUT).length > 1) {
    throw misuse("standard input can be read only once");
  }
  if (command2 === "check") {
    return { name: command2, ...reading, files, format: oneOf("--format", values.format ?? "pretty", FORMATS) };
  }
  if (files.length > 1) throw misuse(`convert takes one file, but got ${files.length}`);
  if (values.select !== void 0 && !/^[1-9]\d*$/.test(values.select)) {
    throw misuse(`--select must be a number from 1, not "${values.select}"`);
  }
  const target = oneOf("--to", values.to, TARGETS);
  const select = values.select === void 0 ? void 0 : Number(values.select);
  return { name: command2, ...reading, file, target, resourceName: values.name, patch: values.patch, select };
}
function split(args) {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    throw misuse(messageOf(error).replace(/\.\s.*/s, ""));
  }
}
function oneOf(what, given, choices) {
  const choice = choices.find((one) => one === given);
  if (choice) return choice;
  throw misuse(`${what} must be one of ${choices.join(", ")}${given === void 0 ? "" : `, not "${given}"`}`);
}
function misuse(message) {
  return new Error(`${message}. See "plumbline --help".`);
}

// js/cli/output/output.ts
var MODELS_NAMED = 5;
function summary({ valid, checked, problems, unchecked, found, skipped }, { model }) {
  const isByShape = (one) => "checks" in one && one.checks === "shape";
  const errors = problems.filter(({ severity }) => severity === "error").length;
  const parts = [
    valid ? checked ? "valid" : "not checked" : counted(errors, "error"),
    counted(problems.length - errors, "warning"),
    model && checked && isByShape(model) ? "checked by shape only" : counted(found.filter(isByShape).length, "value", " checked by shape only"),
    checked ? counted(unchecked.length + skipped.length, "value", " not checked") : ""
  ];
  return parts.filter(Boolean).join(", ") + (found.length > 0 ? ` (${holdings(found)})` : "");
}
function holdings(found) {
  const counts = /* @__PURE__ */ new Map();
  for (const { model } of found) counts.set(model, (counts.get(model) ?? 0) + 1);
  const models3 = [...counts];
  const named = models3.length > MODELS_NAMED ? models3.sort(([, a], [, b]) => b - a).slice(0, MODELS_NAMED - 1) : models3;
  const others = found.length - named.reduce((sum, [, count]) => sum + count, 0);
  const names = named.map(([model, count]) => count > 1 ? `${model} \xD7 ${count}` : model).join(", ");
  return others > 0 ? `${names} and ${others} more` : names;
}
function counted(count, noun, rest = "") {
  return count === 0 ? "" : `${count} ${noun}${count > 1 ? "s" : ""}${rest}`;
}

// js/cli/output/github.ts
function githubOutput(stream, reader) {
  return {
    judged(verdict) {
      const annotations = verdict.problems.map((problem) => annotate(verdict.file, problem));
      const closing = printable(`Checked ${verdict.file}: ${summary(verdict, reader)}`).replaceAll("##[", "## [");
      stream.write(`${annotations.join("")}${closing}
`);
    },
    failed: (file, reason) => stream.write(command("error", { file }, reason))
  };
}
function annotate(file, { severity, code, message, help, range }) {
  return command(severity, { file, ...range && place(range), title: code }, help ? `${message}
${help}` : message);
}
function place({ start, end }) {
  if (end.line > start.line) return { line: start.line, endLine: end.line };
  return { line: start.line, col: start.column, endColumn: end.column };
}
function command(name, properties, message) {
  const encode = (text, special) => printableLines(text).replace(special, encodeURIComponent);
  const list = Object.entries(properties).map(([key, value]) => `${key}=${encode(String(value), /[%\n:,]/g)}`);
  return `::${name} ${list.join(",")}::${encode(message, /[%\n]/g)}
`;
}

// js/cli/output/json.ts
import { stringify } from "./kubernetes.js";
function jsonOutput(stream, { model }) {
  const files = [];
  return {
    // `--model` recognises nothing, so there is nothing to list.
    judged: ({ file, valid, checked, problems, unchecked, found, skipped }) => files.push({
      file,
      valid,
      checked,
      problems: problems.map(({ found: _, ...problem }) => problem),
      unchecked,
      ...model ? "checks" in model && { checks: model.checks } : { found, skipped }
    }),
    failed: (file, error) => files.push({ file, valid: false, checked: false, error, problems: [], unchecked: [] }),
    finish() {
      const text = stringify({ valid: files.every(({ valid }) => valid), files }, "json");
      stream.write(`${printableLines(text.trimEnd())}
`);
    }
  };
}

// js/cli/source.ts
import { decodeText } from "./kubernetes.js";
var BEFORE = 60;
var AFTER = 100;
var SourceText = class {
  #text;
  #secrets;
  /** `secrets` are the file's. They count for the problems of `emit`, which saw values and no lines. */
  constructor(bytes, secrets) {
    this.#secrets = secrets;
    this.#text = decodeText(bytes);
  }
  /** The first line of a range, or `undefined` where that would show a secret. */
  excerpt({ start, end }) {
    const lineStart = start.offset - (start.column - 1);
    const from = Math.max(lineStart, start.offset - BEFORE);
    const [rest = ""] = this.#text.slice(start.offset, start.offset + AFTER + 1).split(/[\r\n]/, 1);
    const before = this.#text.slice(from, start.offset);
    const after = rest.slice(0, AFTER);
    const to = start.offset + after.length;
    if (this.#secrets.some((secret) => secret.start.offset < to && from < secret.end.offset)) return void 0;
    const lead = (from > lineStart ? "\u2026" : "") + displayed(before);
    return {
      text: lead + displayed(after) + (rest.length > AFTER ? "\u2026" : ""),
      indent: width(lead),
      length: Math.max(width(displayed(after.slice(0, end.offset - start.offset))), 1)
    };
  }
};
function displayed(text) {
  return printable(text.replace(/^\ufeff/, "").replaceAll("	", "    "));
}

// js/cli/output/pretty.ts
function prettyOutput(stream, reader) {
  const paint = paintFor(stream);
  return {
    judged(verdict, bytes) {
      const status = paint(
        verdict.valid ? verdict.checked ? "valid" : "warning" : "error",
        printable(summary(verdict, reader))
      );
      stream.write(prettyProblems(verdict, bytes, paint));
      stream.write(shallowLines(verdict));
      stream.write(skippedLines(verdict));
      stream.write(`${printable(verdict.file)}: ${status}
`);
    }
  };
}
function shallowLines({ file, found }) {
  const shallow = found.filter(({ checks }) => checks === "shape");
  const notes = shallow.map(({ origin, model }) => ({
    origin,
    reason: `Plumbline has no rules for the kind ${model}`
  }));
  return noteLines(file, "checked by shape only", notes);
}
function skippedLines({ file, skipped, unchecked }) {
  const rules = unchecked.flatMap(({ pointer, document, reason }) => {
    const name = [document === void 0 ? "" : `document ${document + 1}`, pointer].filter(Boolean).join(", ");
    return reason ? [{ origin: { name }, reason }] : [];
  });
  return noteLines(file, "not checked", [...skipped, ...rules]);
}
var NOTES_SHOWN = 10;
function noteLines(file, label, notes) {
  const lines = notes.slice(0, NOTES_SHOWN).map(({ origin, reason }) => {
    const words = [label, origin.name, reason].filter(Boolean).join(": ");
    return `${place2(file, origin.range)}: ${printable(words)}
`;
  });
  const more = notes.length - lines.length;
  return lines.join("") + (more > 0 ? `${printable(file)}: ${label}: ${more} more, which --format json lists
` : "");
}
function prettyProblems(subject, bytes, paint) {
  const { problems } = subject;
  const source = problems.some(({ range }) => range) ? new SourceText(bytes, subject.secrets) : void 0;
  return problems.map((problem) => `${describe(subject, source, problem, paint).join("\n")}

`).join("");
}
function describe({ file, found = [] }, source, problem, paint) {
  const { severity, range, related = [] } = problem;
  const gutter = String(Math.max(...[problem, ...related].map((one) => one.range?.start.line ?? 0))).length + 1;
  const margin = (line) => paint("dim", `${String(line).padStart(gutter)} |`);
  const note = (label, text) => text ? [`${" ".repeat(gutter)} ${paint("dim", "=")} ${paint("bold", `${label}:`)} ${printable(text)}`] : [];
  const snippet = (at, mark) => {
    const excerpt = at && !problem.secret ? source?.excerpt(at) : void 0;
    if (!at || !excerpt) return void 0;
    return [
      `${margin(at.start.line)} ${excerpt.text}`,
      `${margin("")} ${" ".repeat(excerpt.indent)}${mark(excerpt.length)}`
    ];
  };
  const owner = found.length > 1 && problem.found !== void 0 ? found[problem.found] : void 0;
  const heading = `${paint(severity, severity)}: ${paint("bold", printable(problem.message))}`;
  return [
    `${place2(file, range)}: ${heading} ${paint("dim", `[${problem.code}]`)}`,
    ...snippet(range, (length) => paint(severity, "^".repeat(length))) ?? [],
    ...related.flatMap(
      ({ range: at, message, pointer }) => snippet(at, (length) => paint("dim", `${"-".repeat(length)} ${printable(message)}`)) ?? note("see", pointer ? `${pointer}: ${message}` : message)
    ),
    ...note("in", owner?.origin.name),
    ...note("at", problem.pointer),
    ...note("help", problem.help),
    ...note("fix", problem.fix?.title)
  ];
}
function place2(file, range) {
  return printable(range ? `${file}:${range.start.line}:${range.start.column}` : file);
}

// js/cli/reader.ts
import * as api from "./kubernetes.js";

// js/cli/crds.ts
import { readdirSync, statSync as statSync2 } from "node:fs";
import { join } from "node:path";
import { decodeText as decodeText2, loadCrds } from "./kubernetes.js";
var MANIFEST = /\.(ya?ml|json)$/i;
async function crdsAt(path) {
  const isFolder = path !== STANDARD_INPUT && statSync2(path, { throwIfNoEntry: false })?.isDirectory();
  const sets = isFolder ? await crdsAmong(filesIn(path)) : [loadCrds(await readBytes(path))];
  if (sets.some(({ models: models3 }) => models3.length > 0)) return sets;
  const error = sets.flatMap(({ problems }) => problems).find(({ severity }) => severity === "error");
  const line = error?.range ? `line ${error.range.start.line}: ` : "";
  const why = error ? line + error.message : "it holds no CustomResourceDefinition of apiextensions.k8s.io/v1";
  throw new Error(`cannot load ${displayName(path)}: ${why}`);
}
function filesIn(folder) {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return names.filter((name) => MANIFEST.test(name)).sort().map((name) => join(folder, name));
}
async function crdsAmong(paths) {
  const sets = [];
  for (const path of paths) {
    const text = await readBytes(path).then(decodeText2).catch(() => "");
    if (text.includes("CustomResourceDefinition")) sets.push(loadCrds(text));
  }
  return sets;
}
function customModelOf(object, sets) {
  const { apiVersion, kind } = Object(object);
  return sets.map((set) => set.kind(apiVersion, kind)).find(Boolean);
}

// js/cli/siblings.ts
import { readdirSync as readdirSync2, readFileSync, statSync as statSync3 } from "node:fs";
import { dirname, join as join2 } from "node:path";
import { limits as limits2 } from "./kubernetes.js";
var SOURCE = /\.tf(\.json)?$/;
var SOURCE_OR_VALUES = /\.tf(vars)?(\.json)?$/;
var last;
function siblingsOf(path) {
  if (!SOURCE.test(path)) return void 0;
  const folder = dirname(path);
  if (last?.folder !== folder) {
    const names = namesIn(folder).filter((name) => SOURCE_OR_VALUES.test(name));
    last = { folder, files: Object.fromEntries(names.map((name) => [name, bytesOf(join2(folder, name))])) };
  }
  return last.files;
}
function namesIn(folder) {
  try {
    return readdirSync2(folder);
  } catch {
    return [];
  }
}
function bytesOf(path) {
  try {
    const stats = statSync3(path);
    return stats.isFile() && stats.size <= limits2.textBytes ? readFileSync(path) : null;
  } catch {
    return null;
  }
}

// js/cli/reader.ts
async function createReader(reading, files = []) {
  const crds = files.length > 1 ? await crdsAmong(files) : [];
  for (const path of reading.crds) crds.push(...await crdsAt(path));
  const packages = [];
  for (const path of reading.packages) {
    const bytes = await readBytes(path);
    try {
      packages.push(api.loadPackage(bytes));
    } catch (cause) {
      throw new Error(`cannot load ${displayName(path)}: ${explain(cause)}`, { cause });
    }
  }
  return { packages, crds, model: reading.model === void 0 ? void 0 : modelNamed(reading.model, packages) };
}
function modelNamed(name, packages) {
  const builtIn = [...Object.values(api.models), ...api.kinds].find((model) => model.name === name || model.aliases.includes(name)) ?? api.kinds.find(({ apiVersion, kind }) => name === `${apiVersion}/${kind}`);
  if (builtIn) return builtIn;
  const owner = packages.find((one) => one.kind(name)) ?? packages.find((one) => name.startsWith(`${one.name}:`));
  if (owner) return owner.model(name, "inputs", { packages });
  const meant = api.kinds.find((model) => model.name.toLowerCase() === name.toLowerCase());
  const advice = meant ? `Did you mean ${meant.name}?` : `Use one of ${MODEL_NAMES}.`;
  throw new Error(`there is no model named "${name}". ${advice}`);
}
function judge(reader, file, bytes, { values = false } = {}) {
  const opened = api.openFile(bytes, { ...reader, fileName: file });
  const siblings = reader.model ? void 0 : siblingsOf(file);
  return withProgress(file, bytes.length, (onProgress) => ({
    file,
    ...opened.check({ onProgress, values, siblings })
  }));
}

// js/cli/check.ts
var OUTPUTS = { pretty: prettyOutput, json: jsonOutput, github: githubOutput };
async function check(command2) {
  const reader = await createReader(command2, command2.files);
  const output = OUTPUTS[command2.format](process.stdout, reader);
  let exit = EXIT.valid;
  for (const path of command2.files) {
    const file = displayName(path);
    try {
      const bytes = await readBytes(path);
      const verdict = judge(reader, file, bytes);
      output.judged(verdict, bytes);
      if (!verdict.valid) exit = Math.max(exit, EXIT.invalid);
    } catch (error) {
      exit = complain(error);
      output.failed?.(file, explain(error));
    }
  }
  output.finish?.();
  return exit;
}

// js/cli/convert.ts
import {
  emitAll,
  loadCrds as loadCrds2,
  openFile as openFile2
} from "./kubernetes.js";
async function convert(command2) {
  const reader = await createReader(command2);
  const file = displayName(command2.file);
  const bytes = await readBytes(command2.file);
  const verdict = judge(reader, file, bytes, { values: true });
  const chosen = selected(verdict.found, command2.select);
  const candidates = candidatesOf(chosen, withOwnDefinitions(reader, verdict, bytes), bytes);
  const { secrets } = verdict;
  const asWhole = problemsOf(verdict, command2);
  const problems = command2.patch ? problemsAsPatches(asWhole, candidates, reader) : asWhole;
  const emitted = isValid(problems) && candidates.length > 0 ? emit(candidates, command2, problems) : void 0;
  problems.push(...emitted?.problems ?? []);
  process.stderr.write(prettyProblems({ file, problems, secrets }, bytes, paintFor(process.stderr)));
  if (!emitted || !isValid(problems)) {
    process.stderr.write(`${printable(file)}: not converted
`);
    return EXIT.invalid;
  }
  const { code } = emitted;
  process.stdout.write(process.stdout.isTTY ? printableLines(code) : code);
  return EXIT.valid;
}
function emit(candidates, { resourceName, patch, target }, known) {
  const resources = candidates.map(({ model, value, origin }, index) => {
    const hasOwnName = resourceName === void 0 && isOtherKind(model);
    const name = candidates.length > 1 && !hasOwnName ? `${resourceName ?? plainName(model)}-${index + 1}` : resourceName;
    return { model, value, origin, name, patch };
  });
  const { code, problems } = emitAll(resources, target);
  const said = new Set(known.map(identity));
  const located = ({ document = 0, ...problem }) => {
    const candidate = candidates[document];
    const placed = candidate?.place(problem) ?? problem;
    return said.has(identity(placed)) ? [] : [{ ...placed, range: candidate?.locate(placed) }];
  };
  return { code, problems: problems.flatMap(located) };
}
var isOtherKind = (model) => "checks" in model && model.name !== "Node";
var OF_THE_WHOLE = /^(kubernetes\/|value\/(missing-field|empty)$)/;
function problemsAsPatches(problems, candidates, reader) {
  if (!candidates.some(({ model }) => isOtherKind(model))) return problems;
  const inPatch = ({ model, value, place: place3 }) => model.emit(value, "pulumi-yaml", { patch: true }).problems.map(place3);
  const remaining = new Set(candidates.flatMap(inPatch).map(identity));
  return problems.filter((problem) => {
    const isOfWhole = (reader.model || problem.found !== void 0) && OF_THE_WHOLE.test(problem.code);
    return !isOfWhole || remaining.has(identity(problem));
  });
}
var plainName = (model) => model.name.replace(/.*:|[^a-z]/gi, "").replace(/(?<=[a-z])(?=[A-Z])/g, "-").toLowerCase();
var identity = ({ code, document = 0, pointer }) => `${code} ${document} ${pointer}`;
function withOwnDefinitions(reader, { found }, bytes) {
  if (reader.model || !found.some(({ model }) => model === "CustomResourceDefinition")) return reader;
  return { ...reader, crds: [...reader.crds ?? [], loadCrds2(bytes)] };
}
function candidatesOf(found, { model, packages, crds = [] }, bytes) {
  if (!model) {
    return found.map(({ model: model2, value, origin }) => ({
      model: customModelOf(value, crds) ?? modelNamed(model2, packages),
      value,
      origin,
      place: (problem) => ({ ...problem, document: origin.document }),
      locate: () => origin.range
    }));
  }
  const opened = openFile2(bytes, { model });
  return found.map(({ value, origin }) => ({
    model,
    value,
    origin,
    place: (problem) => ({ ...problem, document: origin.document, pointer: origin.pointer + problem.pointer }),
    // Finding one place takes a pass over the whole document, which is too much for each item of a long list.
    locate: ({ pointer, document }) => origin.pointer ? origin.range : opened.locate(pointer, { document })
  }));
}
function problemsOf({ valid, readable, found, problems }, { model, select }) {
  const mayLackErrors = !valid && problems.some(({ code }) => code === "limit/problems");
  if (select === void 0 || mayLackErrors) return problems;
  return problems.filter((problem) => {
    const owner = problem.found ?? (model && readable ? found.findIndex((value) => holds(value, problem)) : -1);
    return owner === -1 || owner === select - 1;
  });
}
function holds({ origin }, { document, pointer }) {
  return origin.document === document && `${pointer}/`.startsWith(`${origin.pointer}/`);
}
function isValid(problems) {
  return problems.every(({ severity }) => severity !== "error");
}
function selected(items, select) {
  if (select === void 0 || items.length === 0) return items;
  if (select > items.length) throw new Error(`--select is ${select}, but the file holds only ${items.length}.`);
  return items.slice(select - 1, select);
}

// js/cli/main.ts
async function run(args) {
  const command2 = parseCommand(args);
  if (command2.name === "check") return check(command2);
  if (command2.name === "convert") return convert(command2);
  console.log(command2.name === "help" ? HELP : version);
  return EXIT.valid;
}
process.stdout.on("error", (error) => {
  if (error.code !== "EPIPE") process.exit(complain(error));
});
process.stderr.on("error", () => {
});
process.exitCode = await run(process.argv.slice(2)).catch(complain);
