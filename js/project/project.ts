/** The files around one that is checked: its settings, definitions, kustomizations and neighbours. */

import { dirname, relative, resolve } from "node:path";
import { type Crds, type Model, openFile, type Package, type Source } from "plumbline-iac/kubernetes";
import { Codes } from "./codes.ts";
import { FoundCrds, mayDefineKinds } from "./definitions.ts";
import { mentions, readFile, readIfAble, remembering, textOf } from "./disk.ts";
import { ProjectFile, type Verdict } from "./file.ts";
import { applyFixes, isFixable } from "./fixes.ts";
import { Folders } from "./folders.ts";
import { isKustomization, Kustomizations, UNBUILT } from "./kustomize.ts";
import { isLinkCode, linkProblems } from "./links/index.ts";
import { passedOver, reportIfOurs } from "./report.ts";
import { isSettingsFile, SETTINGS_NAMES, Settings } from "./settings.ts";
import { Siblings } from "./siblings.ts";
import { hasOurEnding, type Listing, Walker } from "./walk.ts";

/** What the user asks for, and no file of the project can. */
export interface ProjectOptions {
  /** A settings file that holds for every file, in place of the nearest one. */
  config?: string;
  crds?: Crds[];
  packages?: Package[];
  /** Extended models, as `loadRules` gives them. */
  models?: Model[];
  /** Reads every file as this model. */
  model?: Model;
}

export interface Input {
  /** Its path, which is also how it is shown. */
  name: string;
  /** It need not be what is on the disk. */
  source: Source;
  /** The user asked for this very file, so it is a problem if it holds nothing of ours. */
  isNamed?: boolean;
  /** It came through a pipe, and lies in no folder. */
  isPiped?: boolean;
  /** Hears how far the check of a large text has come. */
  onProgress?: (fraction: number) => void;
}

/** One fix may bring another problem to light, and a report has room for 1,000. This is only against a cycle. */
const MOST_ROUNDS = 200;

/** A larger file is a dump of a cluster, whose values would take many times its size in memory. */
const LARGEST_LINKED = 8 << 20;

/** It remembers what it has read. After settings, a `.gitignore` or a kustomization have changed, make a new one. */
export class Project {
  /** The settings files that were needed so far. Each has its own `report`. */
  readonly settings: Settings[] = [];
  /** Those that could not be read. Their files are checked with the settings above them. */
  readonly failures: Listing["failures"] = [];
  readonly codes: Codes;
  readonly #options: ProjectOptions;
  readonly #crds = new FoundCrds();
  readonly #folders = new Folders();
  readonly #kustomizations = new Kustomizations(this.#folders);
  readonly #siblings = new Siblings();
  readonly #walker = new Walker(this.#folders, (path, isFolder) => this.#isExcluded(path, isFolder));
  /** For `check`: the files of each folder, as they were last seen. */
  readonly #neighbours = new Map<string, Map<string, ProjectFile>>();

  constructor(options: ProjectOptions = {}) {
    this.#options = options;
    this.codes = new Codes(options.models);
  }

  /** The files in and below a folder that may be ours, less those that git or the settings leave out. */
  list(folder: string, options?: { deep: boolean }): Listing {
    return this.#walker.list(folder, options);
  }

  /** Whether `list` would give this path. Only its text can tell whether it is ours: see `passedOver` in its verdict. */
  covers(path: string): boolean {
    return hasOurEnding(path) && !this.#walker.isIgnored(resolve(path)) && !this.#isExcluded(resolve(path));
  }

  /**
   * Notes what a new, changed or removed file means for others. Call it for all files before any is judged. It tells
   * whether the definitions have changed, so that files in other folders may have another verdict.
   */
  learn(name: string, source: Source | undefined): boolean {
    const path = resolve(name);
    if (isKustomization(path)) this.#kustomizations.readAround(dirname(path));
    this.#siblings.forget();
    this.#neighbours.delete(dirname(path));
    const defines = source !== undefined && mayDefineKinds(source) && this.#isWhole(path, source);
    const hasChanged = this.#crds.update(path, defines ? source : undefined);
    if (hasChanged) this.#neighbours.clear();
    return hasChanged;
  }

  /** Lists a folder, and learns from each of its files that can be read. */
  learnFolder(folder: string): void {
    for (const path of this.list(folder).files) this.learn(path, readIfAble(path));
  }

  /** Judges one file by itself. `verdicts` or `check` finish the job. */
  open(input: Input): ProjectFile {
    const { name, source, isNamed, isPiped, onProgress } = input;
    const { model, models, crds = [], packages = [] } = this.#options;
    const path = isPiped ? undefined : resolve(name);
    if (path && !model && (isSettingsFile(path) || path === this.#config)) return this.#openSettings(input, path);

    const folder = path ? dirname(path) : resolve();
    const settings = this.#settingsIn(folder);
    const build = path ? this.#kustomizations.buildOf(path) : UNBUILT;
    const opened = openFile(source, {
      fileName: name,
      model,
      models,
      crds: [...this.#crds.seenFrom(folder), ...crds, ...(settings?.crds ?? [])],
      packages: [...packages, ...(settings?.packages ?? [])],
      placeholders: settings?.placeholders,
      partial: build.partial,
    });
    const surroundings = { build, codes: this.codes, levelOf: (code: string) => settings?.levelOf(code, path) };
    const foreign = path && this.#foreignByPlace(path, input);
    if (foreign) return new ProjectFile(name, source, opened, passedOver(foreign), surroundings);

    const siblings = path && !model ? this.#siblings.of(path) : undefined;
    // Only the checks across objects need values.
    const values = !model && source.length <= LARGEST_LINKED && mentions(source, "apiVersion");
    const options = { onProgress, siblings, values };
    const report = isNamed ? opened.check(options) : reportIfOurs(opened, name, source, options);
    return new ProjectFile(name, source, opened, report, surroundings);
  }

  /** The verdicts on files of one folder, which are also held to one another. */
  verdicts(files: ProjectFile[], { isWholeFolder }: { isWholeFolder: boolean }): Verdict[] {
    const links = linkProblems(files);
    return files.map((file) => file.verdict(links.get(file) ?? [], (code) => this.#wasRun(code, isWholeFolder)));
  }

  /** For an editor: the verdict on one text, among the other files of its folder as they were saved or last checked. */
  check(input: Input): { file: ProjectFile; verdict: Verdict } {
    const path = resolve(input.name);
    const neighbours = this.#neighboursIn(dirname(path));
    const file = this.open(input);
    neighbours.set(path, file);
    const links = linkProblems([...neighbours.values()], file).get(file) ?? [];
    return { file, verdict: file.verdict(links, (code) => this.#wasRun(code, true)) };
  }

  /** The same for a text that lies in no folder. */
  checkAlone(input: Input): { file: ProjectFile; verdict: Verdict } {
    const file = this.open(input);
    const links = linkProblems([file]).get(file) ?? [];
    return { file, verdict: file.verdict(links, (code) => this.#wasRun(code, false)) };
  }

  /** The file with every safe fix applied, but for those of problems that are ignored or switched off. */
  fix(input: Input): { file: ProjectFile; original: ProjectFile; count: number } {
    const original = this.open(input);
    let [file, count] = [original, 0];
    for (let round = 0; round < MOST_ROUNDS; round++) {
      const problems = file.verdict([], () => false).problems.filter(isFixable);
      const text = problems.length > 0 ? textOf(file.source) : undefined;
      const fixed = text === undefined ? undefined : applyFixes(text, file.opened, file.report, problems);
      if (!fixed || fixed.text === text) break;
      file = this.open({ ...input, source: fixed.text });
      count += fixed.count;
    }
    return { file, original, count };
  }

  /** Whether the settings that should hold for a file have an error, or cannot be read. They may be meant to exclude it. */
  hasFaultySettings(name: string): boolean {
    const path = this.#config ?? this.#nearestSettings(dirname(resolve(name)));
    return path !== undefined && !this.#settingsAt(path)?.report.valid;
  }

  #nearestSettings(folder: string): string | undefined {
    const above = this.#folders.above(folder);
    return this.#folders.find(folder, ...SETTINGS_NAMES) ?? (above && this.#nearestSettings(above));
  }

  get #config(): string | undefined {
    return this.#options.config === undefined ? undefined : resolve(this.#options.config);
  }

  /** The nearest settings file holds, and takes nothing from those above it. */
  readonly #settingsIn: (folder: string) => Settings | undefined = remembering((folder) => {
    if (this.#config) return this.#settingsAt(this.#config);
    const [path, above] = [this.#folders.find(folder, ...SETTINGS_NAMES), this.#folders.above(folder)];
    return (path ? this.#settingsAt(path) : undefined) ?? (above ? this.#settingsIn(above) : undefined);
  });

  readonly #settingsAt = remembering((path) => {
    try {
      const settings = new Settings(path, readFile(relative("", path)), this.codes);
      this.settings.push(settings);
      return settings;
    } catch (error) {
      this.failures.push({ path: relative("", path), error: error as Error });
      return undefined;
    }
  });

  #openSettings({ name, source }: Input, path: string): ProjectFile {
    const saved = this.#settingsAt(path);
    const { opened, report } =
      saved && textOf(saved.source) === textOf(source) ? saved : new Settings(path, source, this.codes);
    return new ProjectFile(name, source, opened, report, {
      build: UNBUILT,
      codes: this.codes,
      levelOf: () => undefined,
    });
  }

  #isExcluded(path: string, isFolder = false): boolean {
    return this.#settingsIn(dirname(path))?.excludes(path, isFolder) ?? false;
  }

  /** What a file is, where its place tells and its text does not. */
  #foreignByPlace(path: string, { source, isNamed }: Input): string | undefined {
    if (this.#isExcluded(path)) return "excluded by the settings";
    return !isNamed && this.#isHelmTemplate(path, source) ? "a Helm template" : undefined;
  }

  #isHelmTemplate(path: string, source: Source): boolean {
    return mentions(source, "{{") && this.#folders.holdsTemplates(dirname(path));
  }

  /** A definition that is a patch or a template would refuse sound resources. */
  #isWhole(path: string, source: Source): boolean {
    return !this.#kustomizations.buildOf(path).isPatch && !this.#isHelmTemplate(path, source);
  }

  /** No code stands for any. */
  #wasRun(code: string | undefined, isWholeFolder: boolean): boolean {
    if (code === undefined || isLinkCode(code)) return isWholeFolder;
    return this.codes.has(code);
  }

  #neighboursIn(folder: string): Map<string, ProjectFile> {
    let files = this.#neighbours.get(folder);
    if (files) return files;
    files = new Map();
    for (const name of this.#walker.list(folder, { deep: false }).files) {
      const source = readIfAble(name);
      if (source && mentions(source, "apiVersion")) files.set(name, this.open({ name, source }));
    }
    this.#neighbours.set(folder, files);
    return files;
  }
}
