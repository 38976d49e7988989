/** What lies around the open documents: settings, definitions, kustomizations and neighbours. It follows their changes. */

import { type FSWatcher, watch } from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import type { Source } from "plumbline-iac/kubernetes";
import {
  isFolder,
  isKustomization,
  isSettingsFile,
  mayDefineKinds,
  Project,
  type ProjectOptions,
  readFile,
  type Settings,
} from "../project/index.ts";

/** Saving a file takes several steps, of which only the last should be read. In milliseconds. */
const SETTLING = 50;

const isWithin = (path: string, folder: string) =>
  (path + sep).startsWith(folder.endsWith(sep) ? folder : folder + sep);

export class Surroundings {
  readonly #options: ProjectOptions;
  readonly #unsaved: () => [path: string, text: string][];
  readonly #onChange: (paths: string[]) => void;
  readonly #roots = new Set<string>();
  #project: Project | undefined;
  /** The folders outside every root whose own files the project has learnt. */
  readonly #strayFolders = new Set<string>();
  /** The paths that have changed since the project last looked. */
  readonly #stale = new Set<string>();
  /** The text from which each open file's definitions were loaded. */
  readonly #definedBy = new Map<string, string>();
  readonly #watchers = new Map<string, FSWatcher | undefined>();
  readonly #heard = new Set<string>();
  #settling: NodeJS.Timeout | undefined;

  /** `unsaved` gives the open files, and `onChange` hears of changes that no editor may have told. */
  constructor(options: ProjectOptions, unsaved: () => [string, string][], onChange: (paths: string[]) => void) {
    this.#options = options;
    this.#unsaved = unsaved;
    this.#onChange = onChange;
  }

  changeRoots(added: string[], removed: string[]): void {
    for (const root of removed) this.#roots.delete(root);
    for (const root of added) this.#roots.add(root);
    this.#project = undefined;
  }

  noteChanges(paths: string[]): void {
    for (const path of paths) {
      if (this.#changesEverything(path)) this.#project = undefined;
      else this.#stale.add(path);
    }
  }

  /** The project as it is now, with all that a file at this path depends on. */
  projectFor(path: string | undefined): Project {
    const project = this.#project ?? this.#start();
    for (const stale of this.#stale)
      if (project.covers(stale) || stale.endsWith(".tfvars")) this.#learn(project, stale);
    this.#stale.clear();
    if (path) this.#approach(project, dirname(path));
    return project;
  }

  /** A definition holds as it is typed, before it is saved. */
  learnUnsaved(): void {
    for (const [path, text] of this.#unsaved()) {
      const known = this.#definedBy.get(path);
      if (known === undefined ? mayDefineKinds(text) : known !== text) this.#learn(this.projectFor(path), path);
    }
  }

  /** The settings files that have problems, and the messages on those that could not be read. */
  faults(): { settings: Settings[]; failures: string[] } {
    const { settings = [], failures = [] } = this.#project ?? {};
    // Settings are read when a file first needs them, so only now is it known what they name.
    for (const path of settings.flatMap(({ path, named }) => [path, ...named])) {
      this.#watch(dirname(path));
      if (!this.#watchers.has(path) && isFolder(path)) this.#watch(path);
    }
    return {
      settings: settings.filter(({ report }) => report.problems.length > 0),
      failures: failures.map(({ error }) => error.message),
    };
  }

  #changesEverything(path: string): boolean {
    const { config } = this.#options;
    const named = this.#project?.settings.flatMap(({ named }) => named) ?? [];
    const isRuling =
      isSettingsFile(path) || isKustomization(path) || [".gitignore", "Chart.yaml"].includes(basename(path));
    return isRuling || (config !== undefined && path === resolve(config)) || named.some((one) => isWithin(path, one));
  }

  #start(): Project {
    const project = new Project(this.#options);
    for (const watcher of this.#watchers.values()) watcher?.close();
    for (const known of [this.#watchers, this.#strayFolders, this.#stale, this.#definedBy]) known.clear();
    for (const root of this.#roots) for (const path of project.list(root).files) this.#learn(project, resolve(path));
    this.#project = project;
    return project;
  }

  /** Learns a folder that lies in no root, and watches the way up from it, where settings may come and go. */
  #approach(project: Project, folder: string): void {
    const root = [...this.#roots].find((root) => isWithin(folder, root));
    if (!root && !this.#strayFolders.has(folder)) {
      this.#strayFolders.add(folder);
      for (const path of project.list(folder, { deep: false }).files) this.#learn(project, resolve(path));
    }
    for (let outer = folder; ; outer = dirname(outer)) {
      this.#watch(outer);
      if (!root || outer === root || outer === dirname(outer)) return;
    }
  }

  #learn(project: Project, path: string): void {
    const text = this.#unsaved().find(([open]) => open === path)?.[1];
    if (text !== undefined && mayDefineKinds(text)) this.#definedBy.set(path, text);
    else this.#definedBy.delete(path);
    if (project.learn(path, text ?? savedAt(path))) this.#watch(dirname(path));
  }

  /** Some editors tell of no change but their own, and none tells of one outside the workspace. */
  #watch(folder: string): void {
    if (this.#watchers.has(folder)) return;
    try {
      const watcher = watch(folder, { persistent: false }, (_, name) => name && this.#hear(join(folder, name)));
      this.#watchers.set(
        folder,
        watcher.on("error", () => watcher.close()),
      );
    } catch {
      // The folder is not there, or the system has no watch to spare. What the editor tells is still followed.
      this.#watchers.set(folder, undefined);
    }
  }

  #hear(path: string): void {
    if (!(this.#changesEverything(path) || this.#project?.covers(path) || path.endsWith(".tfvars"))) return;
    this.#heard.add(path);
    clearTimeout(this.#settling);
    this.#settling = setTimeout(() => {
      this.#onChange([...this.#heard]);
      this.#heard.clear();
    }, SETTLING);
  }
}

function savedAt(path: string): Source | undefined {
  try {
    return readFile(path);
  } catch {
    // A file that is gone, or cannot be read, defines nothing.
    return undefined;
  }
}
