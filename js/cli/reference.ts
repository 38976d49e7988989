/** `plumbline explain` and `plumbline schema`. */

import { type RuleManual, stringify } from "plumbline-iac/kubernetes";
import { Codes } from "../project/index.ts";
import type { ExplainCommand, SchemaCommand } from "./arguments.ts";
import { EXIT } from "./exit.ts";
import { createReader } from "./reader.ts";
import { printableLines } from "./terminal.ts";

export async function explainCode(command: ExplainCommand): Promise<number> {
  const { code } = command;
  const codes = new Codes((await createReader(command)).models);
  const rule = code === undefined ? undefined : codes.manuals.get(code);
  if (code !== undefined && !rule) {
    throw new Error(codes.faultOf(code) ?? `there is no problem code "${code}"; for one of your own, give --rules`);
  }
  process.stdout.write(printableLines(rule ? page(rule) : list([...codes.manuals.values()])));
  return EXIT.valid;
}

function page({ code, severity, sometimesWarning, manual }: RuleManual): string {
  return `${code} (${sometimesWarning ? "error or warning" : severity})\n\n${manual}\n`;
}

function list(all: readonly RuleManual[]): string {
  const width = Math.max(...all.map(({ code }) => code.length));
  return all.map(({ code, summary }) => `${code.padEnd(width)}  ${summary}\n`).join("");
}

export async function printSchema(command: SchemaCommand): Promise<number> {
  const { model } = await createReader(command);
  process.stdout.write(printableLines(`${stringify(model?.jsonSchema(), "json").trimEnd()}\n`));
  return EXIT.valid;
}
