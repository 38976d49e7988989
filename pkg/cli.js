#!/usr/bin/env node

// package.json
var version = "0.1.0";

// src/cli/arguments.ts
import { parseArgs } from "node:util";

// src/js/errors.ts
function messageOf(error) {
  return String(error?.message ?? error);
}

// src/cli/files.ts
import { createReadStream, statSync } from "node:fs";
import { getSystemErrorMap } from "node:util";

// src/js/text-source.ts
var TEXT_BYTES = 128 << 20;
function encodingOf(bytes) {
  return bytes[0] === 255 ? "utf-16le" : bytes[0] === 254 ? "utf-16be" : "utf-8";
}

// src/cli/files.ts
var STANDARD_INPUT = "-";
var MOST_BYTES = TEXT_BYTES + 1;
function displayName(path) {
  return path === STANDARD_INPUT ? "<stdin>" : path;
}
async function readBytes(path) {
  try {
    const stats = path === STANDARD_INPUT ? void 0 : statSync(path);
    const bytes = Buffer.allocUnsafe(Math.min(stats?.size || MOST_BYTES, MOST_BYTES));
    let length = 0;
    for await (const chunk of stats ? createReadStream(path, { highWaterMark: 1 << 20 }) : process.stdin) {
      length += chunk.copy(bytes, length);
      if (length === bytes.length) break;
    }
    return bytes.subarray(0, length);
  } catch (cause) {
    const [code, reason] = getSystemErrorMap().get(cause.errno ?? 0) ?? [];
    const why = code === "EISDIR" ? "it is a folder; name the files in it" : reason ?? messageOf(cause);
    throw new Error(`cannot read ${displayName(path)}: ${why}`, { cause });
  }
}

// src/cli/arguments.ts
var HELP = `Checks infrastructure files, and turns them into code.

Usage:
  plumbline check FILE... [options]
  plumbline convert FILE --to TARGET [options]

A FILE is JSON, YAML or Terraform source, from kubectl, gcloud, Nomad, Alibaba
EMR, Terraform or Pulumi, or a bare value. "-" is standard input.

Options:
  --model NAME     Read each file as this model, and do not detect its format:
                   Node, NodeArgs, AckConfig, InstanceScheduling,
                   InstanceGroupManager, Allocation, or a token of a --package
  --package FILE   Also know the types of this Pulumi schema; may be repeated
  -h, --help       Show this help
  -v, --version    Show the version

Options of check:
  --format FORMAT  pretty (the default), json or github

Options of convert:
  --to TARGET      typescript, kotlin, pulumi-yaml or terraform
  --name NAME      The resource's name in the code
  --patch          Change a Node that exists, and create none
  --select N       Convert only the Nth value of the file, from 1

Exit codes: 0 valid, 1 errors in the input, 2 could not run.

Examples:
  kubectl get nodes -o yaml | plumbline check -
  plumbline check Pulumi.yaml --package gcp-schema.json --format github
  plumbline convert node.yaml --to typescript`;
var FORMATS = ["pretty", "json", "github"];
var TARGETS = ["typescript", "kotlin", "pulumi-yaml", "terraform"];
var OPTIONS = {
  model: { type: "string" },
  package: { type: "string", multiple: true },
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
  const reading = { model: values.model, packages: values.package ?? [] };
  const [file] = files;
  if (file === void 0) throw misuse(`${command2} needs a file, or "-" for standard input`);
  if ([...files, ...reading.packages].filter((path) => path === STANDARD_INPUT).length > 1) {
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

// src/cli/exit.ts
import { ValidationError } from "./index.js";

// src/cli/terminal.ts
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

// src/cli/exit.ts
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

// src/cli/output/output.ts
function summary({ valid, problems, unchecked, found = [], skipped = [] }) {
  const models2 = /* @__PURE__ */ new Map();
  for (const { model } of found) models2.set(model, (models2.get(model) ?? 0) + 1);
  const errors = problems.filter(({ severity }) => severity === "error").length;
  const parts = [
    valid ? "valid" : counted(errors, "error"),
    counted(problems.length - errors, "warning"),
    counted(unchecked.length + skipped.length, "value", " not checked")
  ];
  const holds2 = [...models2].map(([model, count]) => count > 1 ? `${model} \xD7 ${count}` : model).join(", ");
  return parts.filter(Boolean).join(", ") + (holds2 && ` (${holds2})`);
}
function counted(count, noun, rest = "") {
  return count === 0 ? "" : `${count} ${noun}${count > 1 ? "s" : ""}${rest}`;
}

// src/cli/output/github.ts
function githubOutput(stream) {
  return {
    judged(verdict) {
      const annotations = verdict.problems.map((problem) => annotate(verdict.file, problem));
      const closing = printable(`Checked ${verdict.file}: ${summary(verdict)}`).replaceAll("##[", "## [");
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

// src/cli/output/json.ts
import { Node } from "./index.js";
function jsonOutput(stream) {
  const files = [];
  return {
    judged: ({ secrets: _, ...verdict }) => files.push(verdict),
    failed: (file, error) => files.push({ file, valid: false, error, problems: [], unchecked: [] }),
    finish() {
      const text = Node.stringify({ valid: files.every(({ valid }) => valid), files }, "json");
      stream.write(`${printableLines(text.trimEnd())}
`);
    }
  };
}

// src/cli/source.ts
import { removeSecrets } from "./index.js";
var BEFORE = 60;
var AFTER = 100;
var SECRET_MARKS = /4dabf18193072939515e22adb298388d|fn::secret/i;
var SourceText = class {
  #text;
  #secrets;
  #withoutSecrets;
  /** `secrets` are those that reading the file found. Pulumi's are also looked for in text that could not be read. */
  constructor(bytes, secrets) {
    this.#secrets = secrets;
    this.#text = new TextDecoder(encodingOf(bytes), { ignoreBOM: true }).decode(bytes);
    this.#withoutSecrets = SECRET_MARKS.test(this.#text) ? this.#redacted() : void 0;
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
    if (this.#withoutSecrets?.includes(before + after) === false) return void 0;
    const lead = (from > lineStart ? "\u2026" : "") + displayed(before);
    return {
      text: lead + displayed(after) + (rest.length > AFTER ? "\u2026" : ""),
      indent: width(lead),
      length: Math.max(width(displayed(after.slice(0, end.offset - start.offset))), 1)
    };
  }
  #redacted() {
    try {
      return removeSecrets(this.#text).text;
    } catch {
      return "";
    }
  }
};
function displayed(text) {
  return printable(text.replace(/^\ufeff/, "").replaceAll("	", "    "));
}

// src/cli/output/pretty.ts
function prettyOutput(stream) {
  const paint = paintFor(stream);
  return {
    judged(verdict, bytes) {
      const status = paint(verdict.valid ? "valid" : "error", printable(summary(verdict)));
      stream.write(prettyProblems(verdict, bytes, paint));
      for (const { origin, reason } of verdict.skipped ?? []) {
        stream.write(`${place2(verdict.file, origin.range)}: ${printable(`not checked: ${origin.name}: ${reason}`)}
`);
      }
      stream.write(`${printable(verdict.file)}: ${status}
`);
    }
  };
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
  const isSecret = /\[secret\]|\b(this|of a) secret\b/.test(problem.message);
  const snippet = (at, mark) => {
    const excerpt = at && !isSecret ? source?.excerpt(at) : void 0;
    if (!at || !excerpt) return void 0;
    return [
      `${margin(at.start.line)} ${excerpt.text}`,
      `${margin("")} ${" ".repeat(excerpt.indent)}${mark(excerpt.length)}`
    ];
  };
  const owner = found.length > 1 && range ? found.find(({ origin }) => holds(origin.range, range)) : void 0;
  const heading = `${paint(severity, severity)}: ${paint("bold", printable(problem.message))}`;
  return [
    `${place2(file, range)}: ${heading} ${paint("dim", `[${problem.code}]`)}`,
    ...snippet(range, (length) => paint(severity, "^".repeat(length))) ?? [],
    ...related.flatMap(
      ({ range: at, message, pointer }) => snippet(at, (length) => paint("dim", `${"-".repeat(length)} ${printable(message)}`)) ?? note("see", isSecret ? message : `${pointer}: ${message}`)
    ),
    ...note("in", owner?.origin.name),
    ...note("at", isSecret ? void 0 : problem.pointer),
    ...note("help", problem.help),
    ...note("fix", problem.fix?.title)
  ];
}
function holds(outer, inner) {
  return outer.start.offset <= inner.start.offset && inner.end.offset <= outer.end.offset;
}
function place2(file, range) {
  return printable(range ? `${file}:${range.start.line}:${range.start.column}` : file);
}

// src/cli/reader.ts
import * as api from "./index.js";
var BUILT_IN = new Map(
  Object.entries({
    ...api.models,
    ClusterNodeGroupAckConfig: api.ClusterNodeGroupAckConfig,
    GetInstanceScheduling: api.GetInstanceScheduling,
    GetInstanceGroupManagerResult: api.GetInstanceGroupManagerResult,
    GetAllocationsAllocation: api.GetAllocationsAllocation
  })
);
async function createReader(reading) {
  const packages = [];
  for (const path of reading.packages) {
    const bytes = await readBytes(path);
    try {
      packages.push(api.loadPackage(bytes));
    } catch (cause) {
      throw new Error(`cannot load ${displayName(path)}: ${explain(cause)}`, { cause });
    }
  }
  return { packages, model: reading.model === void 0 ? void 0 : modelNamed(reading.model, packages) };
}
function modelNamed(name, packages) {
  const builtIn = BUILT_IN.get(name);
  if (builtIn) return builtIn;
  const owner = packages.find((one) => one.kind(name)) ?? packages.find((one) => name.startsWith(`${one.name}:`));
  if (owner) return owner.model(name, "inputs", { packages });
  const names = Object.keys(api.models).join(", ");
  throw new Error(`there is no model named "${name}". Use one of ${names}, or a token of a schema given by --package.`);
}
function judge({ model, packages }, file, bytes) {
  return withProgress(
    file,
    bytes.length,
    (onProgress) => model ? { file, ...model.check(bytes, { defaults: true, onProgress }), secrets: secretFields(model, bytes) } : verdictOn(file, api.extract(bytes, { packages, onProgress, values: false }))
  );
}
function secretFields(model, bytes) {
  if (BUILT_IN.has(model.name)) return [];
  return Array.from(
    { length: model.inspect(bytes).documents },
    (_, document) => model.inspect(bytes, { document }).secrets.flatMap((pointer) => model.locate(bytes, pointer, { document }) ?? [])
  ).flat();
}
function verdictOn(file, extraction) {
  const offset = (problem) => problem.range?.start.offset ?? -1;
  const problems = [extraction, ...extraction.found].flatMap((part) => part.problems);
  return {
    file,
    valid: isValid(problems),
    problems: problems.sort((a, b) => offset(a) - offset(b)),
    unchecked: extraction.found.flatMap((one) => one.unchecked),
    found: extraction.found.map(({ model, origin, valid, dropped }) => ({ model, origin, valid, dropped })),
    skipped: extraction.skipped,
    secrets: extraction.secrets
  };
}
function isValid(problems) {
  return problems.every(({ severity }) => severity !== "error");
}

// src/cli/check.ts
var OUTPUTS = { pretty: prettyOutput, json: jsonOutput, github: githubOutput };
async function check(command2) {
  const reader = await createReader(command2);
  const output = OUTPUTS[command2.format](process.stdout);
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

// src/cli/convert.ts
import { extract as extract2 } from "./index.js";

// src/cli/merge.ts
var MERGERS = {
  terraform: (programs) => programs.join("\n"),
  typescript: mergeTypeScript,
  kotlin: mergeKotlin,
  "pulumi-yaml": mergeYaml
};
function merge(programs, target) {
  return programs.length > 1 ? MERGERS[target](programs) : programs.join("");
}
var IMPORT = /^import .*\n/gm;
function shared(programs, line) {
  return [...new Set(programs.flatMap((program) => program.match(line) ?? []))].sort().join("");
}
function mergeTypeScript(programs) {
  const config = /^const config = .*\n/gm;
  const bodies = programs.map((program) => program.replace(IMPORT, "").replace(config, "").trimStart());
  return [shared(programs, IMPORT), shared(programs, config), ...bodies].filter(Boolean).join("\n");
}
function mergeKotlin(programs) {
  const parts = programs.map(
    (program) => /(fun main.*?Pulumi\.run \{(?: ctx ->\n.*?)?\n)(.*\n)( {4}\}\n\}\n)$/s.exec(program) ?? []
  );
  const [opening] = parts.map((part) => part[1] ?? "").sort((a, b) => b.length - a.length);
  return `${shared(programs, IMPORT)}
${opening}${parts.map((part) => part[2]).join("\n")}${parts[0]?.[3]}`;
}
function mergeYaml(programs) {
  const sections = /* @__PURE__ */ new Map();
  for (const section of programs.flatMap((program) => program.split(/(?<=\n)(?=[a-z]+:)/))) {
    const key = section.slice(0, section.indexOf(":"));
    const known = sections.get(key);
    sections.set(key, known === void 0 ? section : known + section.slice(section.indexOf("\n") + 1));
  }
  return [...sections.values()].join("");
}

// src/cli/convert.ts
async function convert(command2) {
  const reader = await createReader(command2);
  const file = displayName(command2.file);
  const bytes = await readBytes(command2.file);
  const { candidates, problems, secrets } = read(reader, file, bytes, command2.select);
  const known = new Set(problems.map(identity));
  const programs = (isValid(problems) ? candidates : []).map(({ model, value, isPatch, locate }, index) => {
    const name = candidates.length > 1 ? `${command2.resourceName ?? plainName(model)}-${index + 1}` : command2.resourceName;
    const emitted = model.emit(value, command2.target, { name, patch: command2.patch ?? isPatch });
    const fresh = emitted.problems.filter((problem) => !known.has(identity(problem)));
    problems.push(...fresh.map((problem) => ({ ...problem, range: locate(problem.pointer) })));
    return emitted.code;
  });
  process.stderr.write(prettyProblems({ file, problems, secrets }, bytes, paintFor(process.stderr)));
  if (!isValid(problems) || programs.length === 0) {
    process.stderr.write(`${printable(file)}: not converted
`);
    return EXIT.invalid;
  }
  const code = merge(programs, command2.target);
  process.stdout.write(process.stdout.isTTY ? printableLines(code) : code);
  return EXIT.valid;
}
var plainName = (model) => model.name.replace(/.*:|[^a-z]/gi, "").replace(/(?<=[a-z])(?=[A-Z])/g, "-").toLowerCase();
var identity = ({ code, pointer }) => `${code} ${pointer}`;
function read({ model, packages }, file, bytes, select) {
  if (model) {
    const { value, problems } = model.parse(bytes, { defaults: true });
    const candidate = { model, value, locate: (pointer) => model.locate(bytes, pointer) };
    return { candidates: selected([candidate], select), problems, secrets: secretFields(model, bytes) };
  }
  const extraction = extract2(bytes, { packages });
  const found = selected(extraction.found, select);
  const candidates = found.map(({ model: model2, value, origin }) => ({
    model: modelNamed(model2, packages),
    value,
    isPatch: origin.type?.endsWith(":NodePatch"),
    locate: () => origin.range
  }));
  return { candidates, problems: verdictOn(file, { ...extraction, found }).problems, secrets: extraction.secrets };
}
function selected(items, select) {
  if (select === void 0 || items.length === 0) return items;
  if (select > items.length) throw new Error(`--select is ${select}, but the file holds only ${items.length}.`);
  return items.slice(select - 1, select);
}

// src/cli/main.ts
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
process.exitCode = await run(process.argv.slice(2)).catch(complain);
