import { type FileOptions, type OpenedFile, type Outline, type OutlineResource, openFile } from "plumbline-iac";
import { checkerFailure, type Lens, NOTHING_READ, type View } from "../state/lens.ts";
import { fullName, matchResources, resourceAt } from "./matching.ts";
import { NO_MODEL, ResourceModels } from "./resource-models.ts";

/** A text as the crate has read it. Its outline is made when it is first asked for. */
interface Reading {
  text: string;
  file: OpenedFile;
  outline?: Outline;
}

/** The text, the one that a run of typing began with, and the baseline. */
const KEPT_READINGS = 3;

/** The resources of a file under `model="auto"`, and which of them is on show. */
export class WholeFile {
  #options: FileOptions;
  #readings: Reading[] = [];
  #models = new ResourceModels();
  /** The resources of the text that was followed last, and a key for each that lasts while it is edited. */
  #resources: OutlineResource[] = [];
  #keys: number[] = [];
  /** By their full names, the keys of resources that have left the text. Cutting and pasting brings them back. */
  #departed = new Map<string, number>();
  #nextKey = 0;
  #chosen = 0;
  /** Where in the text the next resource to be shown lies. */
  #wanted: number | undefined;

  constructor(options: FileOptions) {
    this.#options = options;
  }

  get options(): FileOptions {
    return this.#options;
  }

  set options(options: FileOptions) {
    this.#options = options;
    this.#readings = [];
  }

  get chosen(): number {
    return this.#chosen;
  }

  get resource(): OutlineResource | undefined {
    return this.#resources[this.#chosen];
  }

  /** It stays the same while the chosen resource is edited, renamed or moved. */
  get key(): number | undefined {
    return this.#keys[this.#chosen];
  }

  indexOfKey(key: number | undefined): number {
    return key === undefined ? -1 : this.#keys.indexOf(key);
  }

  open(text: string): OpenedFile {
    return this.#read(text).file;
  }

  outline(text: string): Outline {
    const reading = this.#read(text);
    try {
      reading.outline ??= reading.file.outline();
    } catch (error) {
      reading.outline = { ...checkerFailure(error), language: "yaml", resources: [] };
    }
    return reading.outline;
  }

  choose(index: number): void {
    this.#chosen = index;
    this.#wanted = undefined;
  }

  /** Takes effect at the next `follow`, so that a cursor costs no check of its own. */
  chooseAt(offset: number): void {
    this.#wanted = offset;
  }

  /** Catches up with the editor's text. The chosen resource stays chosen, wherever it has moved. */
  follow(text: string): void {
    const { resources } = this.outline(text);
    if (resources !== this.#resources) {
      const key = this.key;
      this.#handOnKeys(resources);
      const moved = this.indexOfKey(key);
      if (moved >= 0) this.#chosen = moved;
    }
    if (this.#wanted !== undefined) this.choose(resourceAt(resources, this.#wanted));
    this.#chosen = Math.max(0, Math.min(this.#chosen, resources.length - 1));
  }

  /** The way to the chosen resource of `text`, which must have been followed. */
  lens(text: string): Lens {
    const [resource, index] = [this.resource, this.#chosen];
    const id = resource?.id ?? { document: 0, pointer: "", occurrence: 0 };
    return {
      model: resource ? this.#models.of(resource, text, this.#resources, this.#options) : NO_MODEL,
      inspect: (version) => this.#view(version, index),
      edit: (version, patches) => this.open(version).editResource(id, patches),
      locate: (version, pointer) => this.open(version).locateInResource(id, pointer),
    };
  }

  /** The chosen resource as an earlier text has it. It has no value if it is new. */
  earlierView(earlier: string): View {
    const matches = matchResources(this.outline(earlier).resources, this.#resources);
    return this.#view(earlier, matches[this.#chosen] ?? -1);
  }

  #read(text: string): Reading {
    const reading = this.#readings.find((one) => one.text === text) ?? { text, file: openFile(text, this.#options) };
    this.#readings = [reading, ...this.#readings.filter((one) => one !== reading)].slice(0, KEPT_READINGS);
    return reading;
  }

  #view(text: string, index: number): View {
    const { resources, problems, language, readable, documents } = this.outline(text);
    const resource = resources[index];
    const view: View = { ...NOTHING_READ, syntax: language === "json" ? "json" : "yaml", readable, documents };
    // The form names the syntax error that it waits for, wherever that is.
    const faults = readable ? [] : problems.filter(({ code }) => code.startsWith("syntax/"));
    if (!resource) return { ...view, problems: faults };
    const own = problems.filter((problem) => problem.resource === index && !faults.includes(problem));
    try {
      return {
        ...view,
        ...this.open(text).inspectResource(resource.id),
        valid: resource.valid,
        problems: [...faults, ...own].map((problem) => seenFrom(resource, problem)),
      };
    } catch (error) {
      return checkerFailure(error);
    }
  }

  #handOnKeys(resources: OutlineResource[]): void {
    const matches = matchResources(this.#resources, resources);
    const kept = new Set(matches);
    for (const [index, key] of this.#keys.entries()) {
      const resource = this.#resources[index];
      if (resource && !kept.has(index)) this.#departed.set(fullName(resource), key);
    }
    const keyOf = (resource: OutlineResource) => {
      const key = this.#departed.get(fullName(resource));
      this.#departed.delete(fullName(resource));
      return key ?? this.#nextKey++;
    };
    this.#keys = resources.map((resource, index) => this.#keys[matches[index] ?? -1] ?? keyOf(resource));
    this.#resources = resources;
  }
}

/** A problem with its pointer from the resource on. One that lies beside the value is the whole value's. */
export function seenFrom<Place extends { pointer: string }>({ id }: OutlineResource, problem: Place): Place {
  const isInside = `${problem.pointer}/`.startsWith(`${id.pointer}/`);
  return { ...problem, pointer: isInside ? problem.pointer.slice(id.pointer.length) : "" };
}
