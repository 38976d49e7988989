/** Joins the programs that `emit` writes, one for each value, into one. Their resources must have different names. */

import type { Target } from "plumbline-iac";

const MERGERS: Record<Target, (programs: string[]) => string> = {
  terraform: (programs) => programs.join("\n"),
  typescript: mergeTypeScript,
  kotlin: mergeKotlin,
  "pulumi-yaml": mergeYaml,
};

export function merge(programs: string[], target: Target): string {
  return programs.length > 1 ? MERGERS[target](programs) : programs.join("");
}

const IMPORT = /^import .*\n/gm;

/** The different lines of the programs that match, in order. */
function shared(programs: string[], line: RegExp): string {
  return [...new Set(programs.flatMap((program) => program.match(line) ?? []))].sort().join("");
}

function mergeTypeScript(programs: string[]): string {
  const config = /^const config = .*\n/gm;
  const bodies = programs.map((program) => program.replace(IMPORT, "").replace(config, "").trimStart());
  return [shared(programs, IMPORT), shared(programs, config), ...bodies].filter(Boolean).join("\n");
}

function mergeKotlin(programs: string[]): string {
  const parts = programs.map(
    (program) => /(fun main.*?Pulumi\.run \{(?: ctx ->\n.*?)?\n)(.*\n)( {4}\}\n\}\n)$/s.exec(program) ?? [],
  );
  // The longest opening is the one that also reads the configuration.
  const [opening] = parts.map((part) => part[1] ?? "").sort((a, b) => b.length - a.length);
  return `${shared(programs, IMPORT)}\n${opening}${parts.map((part) => part[2]).join("\n")}${parts[0]?.[3]}`;
}

function mergeYaml(programs: string[]): string {
  // By top-level key. The first program gives the project its name; the blocks of all are joined.
  const sections = new Map<string, string>();
  for (const section of programs.flatMap((program) => program.split(/(?<=\n)(?=[a-z]+:)/))) {
    const key = section.slice(0, section.indexOf(":"));
    const known = sections.get(key);
    sections.set(key, known === undefined ? section : known + section.slice(section.indexOf("\n") + 1));
  }
  return [...sections.values()].join("");
}
