/** What kustomizations say about the files around them: which are patches, and what is added to the others. */

import { basename, dirname, resolve } from "node:path";
import { type FileOptions, openFile } from "plumbline-iac/kubernetes";
import { readTextIfAble, remembering } from "./disk.ts";
import type { Folders } from "./folders.ts";
import { addTo } from "./near.ts";
import { at, fields, items, known } from "./values.ts";

const NAMES = ["kustomization.yaml", "kustomization.yml", "Kustomization"];

export const isKustomization = (path: string) => NAMES.includes(basename(path));

interface Kustomization {
  folder: string;
  /** The keys of the labels that it adds to selectors and pod templates. */
  labels: string[];
  /** The names of the ConfigMaps and Secrets that it makes or adds to. */
  generated: string[];
  /** Every word in it and in its patches. */
  words: Set<string>;
}

/** What the kustomizations that build a file do to it. */
export class Build {
  constructor(
    readonly isPatch: boolean,
    /** Those that list the file, then those that list them, and so on. */
    readonly kustomizations: Kustomization[],
  ) {}

  get partial(): FileOptions["partial"] {
    if (this.isPatch) return "kustomize-patch";
    return this.kustomizations.some(({ labels }) => labels.length > 0) ? "kustomize-labels" : undefined;
  }

  setsLabel(key: string): boolean {
    return this.kustomizations.some(({ labels }) => labels.includes(key));
  }

  /** Whether a patch or a generator may give an object the key or port that it lacks. */
  mayAdd(word: string, objectName: string): boolean {
    return this.kustomizations.some(({ words, generated }) => words.has(word) || generated.includes(objectName));
  }
}

export const UNBUILT = new Build(false, []);

/** All paths are absolute. */
export class Kustomizations {
  readonly #patches = new Set<string>();
  /** By the file or folder that they list. */
  readonly #listing = new Map<string, Kustomization[]>();

  constructor(readonly folders: Folders) {}

  /** Reads the kustomization of a folder and those above it. By kustomize's own rule, no other can name a file there. */
  readonly readAround: (folder: string) => void = remembering((folder) => {
    const file = this.folders.find(folder, ...NAMES);
    if (file) this.#read(file);
    const above = this.folders.above(folder);
    if (above) this.readAround(above);
  });

  buildOf(path: string): Build {
    this.readAround(dirname(path));
    const builders = new Set(this.#listing.get(path));
    // A set's loop also visits what is added during it.
    for (const { folder } of builders) for (const outer of this.#listing.get(folder) ?? []) builders.add(outer);
    const isPatch = this.#patches.has(path) && builders.size === 0;
    return isPatch || builders.size > 0 ? new Build(isPatch, [...builders]) : UNBUILT;
  }

  #read(file: string): void {
    const [folder, text = ""] = [dirname(file), readTextIfAble(file)];
    const value = fields(openFile(text, { fileName: file }).inspect().value);
    const entries = (...keys: string[]) => keys.flatMap((key) => items(value[key]));
    const pathOf = (entry: unknown) => known(entry) ?? known(at(entry, "path")) ?? [];

    const named = entries("patches", "patchesStrategicMerge", "patchesJson6902").flatMap(pathOf);
    // Generated projects come with patches that are commented out until they are wanted.
    const waiting = [...text.matchAll(/^\s*#[\s#]*(?:- +)?(?:path: +)?(\S*patch\S*\.ya?ml)\s*$/gim)].map(
      ([, path]) => path,
    );
    const patches = [...named, ...waiting].map((path = "") => resolve(folder, path));
    for (const patch of patches) this.#patches.add(patch);

    const inSelectors = entries("labels").filter((one) => at(one, "includeSelectors") || at(one, "includeTemplates"));
    const labels = [value.commonLabels, ...inSelectors.map((one) => at(one, "pairs"))];
    const texts = [text, ...patches.map((patch) => readTextIfAble(patch) ?? "")];
    const kustomization: Kustomization = {
      folder,
      labels: labels.flatMap((pairs) => Object.keys(fields(pairs))),
      generated: entries("configMapGenerator", "secretGenerator").flatMap((one) => known(at(one, "name")) ?? []),
      words: new Set(texts.join("\n").split(/[^\w.-]+/)),
    };
    for (const path of entries("resources", "bases", "components").flatMap(pathOf)) {
      addTo(this.#listing, resolve(folder, path), kustomization);
    }
  }
}
