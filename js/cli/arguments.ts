/** Reads the command line. */

import { parseArgs } from "node:util";
import { models, type Target } from "plumbline-iac/kubernetes";
import { messageOf } from "./exit.ts";
import { STANDARD_INPUT } from "./files.ts";

/** There are too many kinds to list. */
const NAMED = Object.values(models).filter((model) => model.name === "Node" || !("checks" in model));
export const MODEL_NAMES = `${NAMED.map(({ name }) => name).join(", ")}, a Kubernetes kind such as Deployment or events.k8s.io/v1/Event, or a token of a --package`;

/** In lines that fit the help's second column. */
const inSecondColumn = (text: string) => text.replace(/(.{1,60})(?: |$)/g, `${" ".repeat(19)}$1\n`);

export const HELP = `Checks infrastructure files, and turns them into code.

Usage:
  plumbline check PATH... [options]   Check files and folders
  plumbline convert FILE --to TARGET  Write a file's values as code
  plumbline explain [CODE]            Say what a problem's code means
  plumbline schema MODEL              Print a model's JSON Schema
  plumbline lsp --stdio               Serve an editor as its language server

A FILE is JSON, YAML or Terraform source: Kubernetes manifests, a file
from gcloud, Nomad, Alibaba EMR, Terraform or Pulumi, or a bare value. "-" is
standard input. In a folder, whatever is none of these is passed over.

Options:
  --model NAME     Read each file as this model, and do not detect its format:
${inSecondColumn(MODEL_NAMES)}  --package FILE   Also know the types of this Pulumi schema; may be repeated
  --crd PATH       Also know the CustomResourceDefinitions in this file or
                   folder; may be repeated
  --rules FILE     Also apply the rules of the extended models that this
                   JavaScript module exports; may be repeated
  -h, --help       Show this help
  -v, --version    Show the version

Options of check:
  --format FORMAT  pretty (the default), json, github, sarif or junit
  --fix            Apply the safe fixes, and report what is left
  --diff           Show the safe fixes as a diff, and change no file
  --max-warnings N Exit with 1 if there are more than N warnings
  --config FILE    Use these settings in place of the nearest plumbline.yaml

Options of convert:
  --to TARGET      typescript, python, kotlin, pulumi-yaml or terraform
  --name NAME      The resource's name in the code
  --patch          Change an object that exists, and create none
  --part           Write only the block, to paste into a resource of your own
  --select N       Convert only the Nth value of the file, from 1

Exit codes: 0 valid, 1 errors in the input, 2 could not run.

Examples:
  plumbline check .
  helm template ./chart | plumbline check -
  plumbline check Pulumi.yaml --package gcp-schema.json --format github
  plumbline convert deployment.yaml --to typescript`;

const FORMATS = ["pretty", "json", "github", "sarif", "junit"] as const;
const TARGETS: readonly Target[] = ["typescript", "python", "kotlin", "pulumi-yaml", "terraform"];

export type Format = (typeof FORMATS)[number];

/** How to read a file. */
export interface Reading {
  model: string | undefined;
  packages: string[];
  crds: string[];
  rules: string[];
}

export interface CheckCommand extends Reading {
  name: "check";
  files: string[];
  format: Format;
  fixing: "write" | "diff" | undefined;
  maxWarnings: number | undefined;
  config: string | undefined;
}

export interface ExplainCommand extends Reading {
  name: "explain";
  code: string | undefined;
}

export interface SchemaCommand extends Reading {
  name: "schema";
}

export interface LspCommand extends Reading {
  name: "lsp";
  config: string | undefined;
}

export interface ConvertCommand extends Reading {
  name: "convert";
  file: string;
  target: Target;
  resourceName: string | undefined;
  patch: boolean | undefined;
  part: boolean | undefined;
  select: number | undefined;
}

const OPTIONS = {
  model: { type: "string" },
  package: { type: "string", multiple: true },
  crd: { type: "string", multiple: true },
  rules: { type: "string", multiple: true },
  format: { type: "string" },
  fix: { type: "boolean" },
  diff: { type: "boolean" },
  "max-warnings": { type: "string" },
  config: { type: "string" },
  to: { type: "string" },
  name: { type: "string" },
  patch: { type: "boolean" },
  part: { type: "boolean" },
  select: { type: "string" },
  help: { type: "boolean", short: "h" },
  stdio: { type: "boolean" },
  // Some editors add this. The language server's library reads it, and ends when that process does.
  clientProcessId: { type: "string" },
  version: { type: "boolean", short: "v" },
} as const;

type Option = keyof typeof OPTIONS;
type Values = ReturnType<typeof split>["values"];

const OWN_OPTIONS = {
  check: ["model", "package", "crd", "rules", "format", "fix", "diff", "max-warnings", "config"],
  convert: ["model", "package", "crd", "rules", "to", "name", "patch", "part", "select"],
  explain: ["rules"],
  schema: ["package", "crd"],
  lsp: ["package", "crd", "rules", "config", "stdio", "clientProcessId"],
} satisfies Record<string, Option[]>;

type Command =
  CheckCommand | ConvertCommand | ExplainCommand | SchemaCommand | LspCommand | { name: "help" | "version" };

export function parseCommand(args: string[]): Command {
  const { values, positionals } = split(args);
  const [name, ...files] = positionals;
  if (values.help || name === "help") return { name: "help" };
  if (values.version) return { name: "version" };

  const command = oneOf("the command", name, Object.keys(OWN_OPTIONS) as (keyof typeof OWN_OPTIONS)[]);
  const allowed: string[] = OWN_OPTIONS[command];
  const stray = Object.keys(values).find((option) => !allowed.includes(option));
  if (stray) throw misuse(`${command} has no option --${stray}`);

  const reading = {
    model: values.model,
    packages: values.package ?? [],
    crds: values.crd ?? [],
    rules: values.rules ?? [],
  };
  const [file] = files;
  if ([...files, ...reading.packages, ...reading.crds].filter((path) => path === STANDARD_INPUT).length > 1) {
    throw misuse("standard input can be read only once");
  }
  if (command === "lsp") {
    if (file !== undefined) throw misuse("lsp takes no file, since the editor sends them");
    if ([...reading.packages, ...reading.crds].includes(STANDARD_INPUT)) {
      throw misuse("lsp needs standard input for the editor");
    }
    return { name: command, ...reading, config: values.config };
  }
  if (command === "explain") {
    if (files.length > 1) throw misuse("explain takes one code");
    return { name: command, ...reading, code: file };
  }
  if (command === "schema") {
    if (files.length !== 1) throw misuse("schema takes the name of one model, such as Deployment");
    return { name: command, ...reading, model: file };
  }
  if (file === undefined) {
    throw misuse(
      `${command} needs a file, ${command === "check" ? 'a folder such as ".", ' : ""}or "-" for standard input`,
    );
  }
  if (command === "check") return { name: command, ...reading, files, ...checkOptions(values, files) };

  if (files.length > 1) throw misuse(`convert takes one file, but got ${files.length}`);
  if (values.select !== undefined && !/^[1-9]\d*$/.test(values.select)) {
    throw misuse(`--select must be a number from 1, not "${values.select}"`);
  }
  const target = oneOf("--to", values.to, TARGETS);
  const select = values.select === undefined ? undefined : Number(values.select);
  const { name: resourceName, patch, part } = values;
  return { name: command, ...reading, file, target, resourceName, patch, part, select };
}

function checkOptions(values: Values, files: string[]): Omit<CheckCommand, "name" | "files" | keyof Reading> {
  const format = oneOf("--format", values.format ?? "pretty", FORMATS);
  const fixing = values.diff ? "diff" : values.fix ? "write" : undefined;
  const most = values["max-warnings"];
  if (most !== undefined && !/^\d+$/.test(most)) throw misuse(`--max-warnings must be a number from 0, not "${most}"`);
  if (fixing === "diff" && format !== "pretty") throw misuse(`--diff prints a diff, so it takes no --format ${format}`);
  if (fixing === "write" && files.includes(STANDARD_INPUT)) {
    throw misuse("--fix cannot write to standard input; --diff shows the fixes");
  }
  return { format, fixing, maxWarnings: most === undefined ? undefined : Number(most), config: values.config };
}

function split(args: string[]) {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    // Node's message goes on with advice for rare cases.
    throw misuse(messageOf(error).replace(/\.\s.*/s, ""));
  }
}

function oneOf<Choice extends string>(what: string, given: string | undefined, choices: readonly Choice[]): Choice {
  const choice = choices.find((one) => one === given);
  if (choice) return choice;
  throw misuse(`${what} must be one of ${choices.join(", ")}${given === undefined ? "" : `, not "${given}"`}`);
}

function misuse(message: string): Error {
  return new Error(`${message}. See "plumbline --help".`);
}
