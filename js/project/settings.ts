/** `plumbline.yaml`. It is only data: nothing in it makes code run. */

import { basename, dirname, relative, resolve } from "node:path";
import {
  type Crds,
  childPointer,
  type FileProblem,
  type FileReport,
  type OpenedFile,
  openFile,
  type Package,
  pointerKeys,
  type Source,
} from "plumbline-iac/kubernetes";
import type { Codes } from "./codes.ts";
import { crdsAt, packageIn } from "./definitions.ts";
import { explain, readFile } from "./disk.ts";
import { PathPatterns } from "./patterns.ts";
import { LEVELS, settingsModel } from "./settings-model.ts";
import { at, fields, items, known } from "./values.ts";

export const SETTINGS_NAMES = ["plumbline.yaml", "plumbline.yml"];

export const isSettingsFile = (path: string) => SETTINGS_NAMES.includes(basename(path));

export type Level = (typeof LEVELS)[number];

/** What one settings file says. A setting that is at fault is left out, and the others hold. */
export class Settings {
  readonly crds: Crds[] = [];
  readonly packages: Package[] = [];
  readonly placeholders: string[] = [];
  /** The absolute paths of the files and folders that it names, whether or not they could be loaded. */
  readonly named: string[] = [];
  /** For completion and hover in the settings file. */
  readonly opened: OpenedFile;
  /** The verdict on the settings file. */
  readonly report: FileReport;
  readonly #exclude: PathPatterns | undefined;
  /** The strongest first. */
  readonly #severities: { paths?: PathPatterns; levels: Map<string, Level> }[] = [];
  readonly #problems: FileProblem[] = [];

  /** `path` is absolute. */
  constructor(
    readonly path: string,
    readonly source: Source,
    readonly codes: Codes,
  ) {
    this.opened = openFile(source, { model: settingsModel(), fileName: path });
    const { value, problems, documents } = this.opened.inspect();
    // YAML 1.1 takes `off` for a boolean, but nothing else reads this file.
    const isOff = ({ severity, pointer }: FileProblem) => severity === "warning" && valueAt(value, pointer) === "off";
    this.#problems.push(...problems.filter((problem) => !isOff(problem)));
    if (documents > 1) this.#refuse("", "the settings must be one document", "Join the documents.");

    const folder = dirname(path);
    const patternsIn = (list: unknown) =>
      new PathPatterns(
        folder,
        // In a `.gitignore` a path that starts at the folder has a slash, and no dot.
        items(list).flatMap((item) => known(item)?.replace(/^(!?)\.\//, "$1/") ?? []),
      );
    const pathOf = (name: string) => relative("", resolve(folder, name)) || ".";
    const { exclude, crds, packages, placeholders, severity, overrides } = fields(value);
    this.#exclude = exclude ? patternsIn(exclude) : undefined;
    this.named.push(
      ...[...items(crds), ...items(packages)].flatMap((name) => known(name) ?? []).map((name) => resolve(folder, name)),
    );
    this.#each(crds, "/crds", (name) => this.crds.push(...crdsAt(pathOf(name))));
    this.#each(packages, "/packages", (name) => this.packages.push(packageIn(readFile(pathOf(name)), pathOf(name))));
    this.#each(placeholders, "/placeholders", (pattern) => this.placeholders.push(checkedPattern(pattern)));
    this.#severities.unshift({ levels: this.#levels(severity, "/severity") });
    items(overrides).forEach((override, index) => {
      const levels = this.#levels(at(override, "severity"), `/overrides/${index}/severity`);
      this.#severities.unshift({ paths: patternsIn(at(override, "paths")), levels });
    });

    const inOrder = this.#problems.sort((a, b) => (a.range?.start.offset ?? 0) - (b.range?.start.offset ?? 0));
    const valid = inOrder.every((problem) => problem.severity !== "error");
    this.report = { ...this.opened.check(), checked: true, valid, problems: inOrder };
  }

  excludes(path: string, isFolder = false): boolean {
    return this.#exclude?.test(path, isFolder) ?? false;
  }

  /** Standard input has no path, so no override holds for it. */
  levelOf(code: string, path: string | undefined): Level | undefined {
    const holds = (paths?: PathPatterns) => !paths || (path !== undefined && paths.test(path));
    return this.#severities.find(({ paths, levels }) => levels.has(code) && holds(paths))?.levels.get(code);
  }

  /** What `use` throws becomes a problem at the item. */
  #each(list: unknown, pointer: string, use: (item: string) => void): void {
    items(list).forEach((item, index) => {
      try {
        if (typeof item === "string") use(item);
      } catch (error) {
        this.#refuse(childPointer(pointer, index), explain(error), "Correct it, or remove it.");
      }
    });
  }

  #levels(map: unknown, pointer: string): Map<string, Level> {
    const levels = new Map<string, Level>();
    for (const [code, given] of Object.entries(fields(map))) {
      const [fault, level] = [this.codes.faultOf(code), LEVELS.find((one) => one === given)];
      if (fault) this.#refuse(childPointer(pointer, code), fault, "plumbline explain lists the codes.");
      else if (level) levels.set(code, level);
    }
    return levels;
  }

  #refuse(pointer: string, message: string, help: string): void {
    const range = this.opened.locate(pointer);
    this.#problems.push({ code: "settings/invalid", severity: "error", message, help, pointer, range });
  }
}

function valueAt(value: unknown, pointer: string): unknown {
  return pointerKeys(pointer).reduce((outer, key) => Object(outer)[key], value);
}

/** `${VAR}` is how people describe the form, so it stands for any name in its place. */
function checkedPattern(pattern: string): string {
  if (/\\|\[.+\][+*]|\.[+*]/.test(pattern)) {
    throw new Error(`a pattern is no regular expression; write the text as it is, with * for the name, as in \${*}`);
  }
  const general = pattern.replace(/(?<=^\W+|^_+)VAR(?=\W*$|_+$)/, "*");
  if (general.trim() === "" || general.startsWith("*")) throw new Error("a pattern must start with fixed text");
  return general;
}
