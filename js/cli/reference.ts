/** `plumbline explain` and `plumbline schema`. */

import { type RuleManual, rules, stringify } from "plumbline-iac/kubernetes";
import { faultOfCode } from "../project/index.ts";
import type { ExplainCommand, SchemaCommand } from "./arguments.ts";
import { EXIT } from "./exit.ts";
import { createReader } from "./reader.ts";
import { printableLines } from "./terminal.ts";

export async function explainCode({ code }: ExplainCommand): Promise<number> {
  const rule = rules.find((one) => one.code === code);
  if (code !== undefined && !rule) {
    throw new Error(`${faultOfCode(code) ?? `there is no problem code "${code}"`} (plumbline explain lists them all)`);
  }
  process.stdout.write(printableLines(rule ? page(rule) : list(rules)));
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
