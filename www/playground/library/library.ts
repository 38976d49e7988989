import {
  type Crds,
  kinds,
  loadCrds,
  loadPackage,
  type Model,
  models,
  type Package,
} from "plumbline-iac/kubernetes/slim";
import { Kinds } from "../engine.ts";
import { bytesOf } from "../files/encoding.ts";
import type { CrdSummary, PackageSummary } from "../reader/protocol.ts";
import { Reader } from "../reader/reader.ts";
import { readSchemas, removeSchema, type StoredSchema, saveSchema } from "../storage/schemas.ts";
import { Answers } from "./answers.ts";

const BUILT_IN: Model[] = [...Object.values(models), ...kinds];
/** The small build has no kind but Node. */
const LARGE_ONLY = new Set<Model>(kinds.filter(({ kind }) => kind !== "Node"));
const NO_PACKAGES: Package[] = [];

/** A package's schema stays in its worker. The page loads only excerpts, which keeps a 50 MB one off the main thread. */
export interface Schema {
  stored: StoredSchema;
  package?: PackageSummary & { reader: Reader };
  crds?: Crds;
  /** False if the browser would not store it. */
  isKept: boolean;
}

/**
 * The models that are built in, and those of loaded packages and CRDs. It answers at once with what it has, fetches
 * what it lacks, and tells its listener when that has come.
 */
export class Library {
  readonly kinds = new Kinds(() => void this.#loadCrds());
  /** Oldest first. */
  schemas: Schema[] = [];
  /** Newest first. It is a new array after each change to the schemas or the build. */
  crds: Crds[] = [];

  #changed: () => void;
  #isRestoring = true;
  #lastRestore: Promise<string[]> = Promise.resolve([]);
  #models: Answers<Model>;
  #excerpts: Answers<Package[]>;

  constructor(changed: () => void) {
    this.#changed = changed;
    this.#models = new Answers(changed);
    this.#excerpts = new Answers(changed);
  }

  get stored(): StoredSchema[] {
    return this.schemas.map(({ stored }) => stored);
  }

  /** Catches up with what earlier visits and other tabs have kept, and gives the titles of what could not be read. */
  restore(): Promise<string[]> {
    // A large package takes seconds to read, in which another tab may remove it again.
    const restore = () => this.#restore();
    this.#lastRestore = this.#lastRestore.then(restore, restore);
    return this.#lastRestore;
  }

  async #restore(): Promise<string[]> {
    const known = this.schemas.filter(({ isKept }) => isKept);
    const kept = await readSchemas().catch(() => known.map(({ stored }) => stored));
    const isNew = ({ key, loadedAt }: StoredSchema) => loadedAt > (this.#find(key)?.stored.loadedAt ?? -1);
    const restored = kept.filter(isNew).map((stored): Schema => ({ stored, isKept: true }));
    await Promise.all(restored.filter(({ stored }) => stored.kind === "package").map(readPackage));

    for (const schema of known) if (!kept.some(({ key }) => key === schema.stored.key)) this.#drop(schema);
    for (const schema of restored) {
      // The user may have loaded a later one meanwhile.
      if (isNew(schema.stored)) this.#put(schema);
      else this.#drop(schema);
    }
    this.schemas.sort((one, other) => one.stored.loadedAt - other.stored.loadedAt);
    this.#isRestoring = false;
    await this.#update();
    return restored.filter((one) => one.stored.kind === "package" && !one.package).map(({ stored }) => stored.title);
  }

  /** Resolves to whether it is kept for later visits. */
  addPackage(summary: PackageSummary, reader: Reader): Promise<boolean> {
    const { name, version = "", file } = summary;
    const stored = { key: `package:${name}`, kind: "package", title: `${name} ${version}`.trim(), file } as const;
    return this.#add(stored, { ...summary, reader });
  }

  addCrds({ kinds, file }: CrdSummary): Promise<boolean> {
    const groups = new Set(kinds.map((kind) => kind.slice(kind.indexOf(".") + 1)));
    return this.#add({ key: `crds:${kinds}`, kind: "crds", title: [...groups].join(", "), file });
  }

  async remove(schema: Schema): Promise<void> {
    if (schema.isKept) await removeSchema(schema.stored.key);
    this.#drop(schema);
    await this.#update();
  }

  /** A built-in model by its name, or a loaded package's by its token. */
  model(name: string): Model | undefined {
    const builtIn = BUILT_IN.find((model) => model.name === name);
    if (builtIn) return LARGE_ONLY.has(builtIn) && this.kinds.state !== "ready" ? undefined : builtIn;
    const owner = this.#packages.find((one) => isOf(one, name));
    if (!owner) return this.crds.flatMap(({ models }) => models).find((model) => model.name === name);
    return this.#models.get(name, async () =>
      loadPackage(await owner.reader.ask("excerpt", [name], false)).model(name),
    );
  }

  /** Resolves once `model` has its final answer for a token. */
  async fetchModel(name: string): Promise<void> {
    this.model(name);
    await this.#models.pending(name);
  }

  /** The packages for a program's text. They stay the same for as long as the text names the same types. */
  packagesFor(text: string): Package[] | undefined {
    const packages = this.#packages;
    if (packages.length === 0) return NO_PACKAGES;
    const tokens = this.#tokensIn(text);
    // An excerpt names every token, for completion. That is too much work for a text that is no program.
    if (tokens.length === 0 && !/^\W*runtime\b/m.test(text)) return NO_PACKAGES;
    const excerpt = async ({ reader }: { reader: Reader }) => loadPackage(await reader.ask("excerpt", tokens, true));
    return this.#excerpts.get(String(tokens), () => Promise.all(packages.map(excerpt)));
  }

  /** Whether the model of this name is still on its way. */
  isFetchingModel(name: string): boolean {
    if (this.model(name)) return false;
    return this.#isRestoring || this.kinds.state === "loading" || this.#models.pending(name) !== undefined;
  }

  /** Whether the packages that a text may name are. */
  isFetchingPackages(text: string): boolean {
    if (this.#isRestoring) return /\w:\w/.test(text);
    return !this.packagesFor(text) && this.#excerpts.pending(String(this.#tokensIn(text))) !== undefined;
  }

  get #packages(): NonNullable<Schema["package"]>[] {
    return this.schemas.flatMap((schema) => schema.package ?? []);
  }

  /** Every word of a text that could be a token of a loaded package. */
  #tokensIn(text: string): string[] {
    const packages = this.#packages;
    const words = text.match(/[\w-]+:[\w:/.-]+/g)?.map((word) => word.replace(/^fn::|:$/gi, "")) ?? [];
    return [...new Set(words)].filter((word) => packages.some((one) => isOf(one, word)));
  }

  #find(key: string): Schema | undefined {
    return this.schemas.find(({ stored }) => stored.key === key);
  }

  async #add(start: Omit<StoredSchema, "loadedAt">, loaded?: Schema["package"]): Promise<boolean> {
    const stored = { ...start, loadedAt: Date.now() };
    const isKept = await saveSchema(stored).then(
      () => true,
      () => false,
    );
    this.#put({ stored, package: loaded, isKept });
    await this.#update();
    return isKept;
  }

  /** It takes the place of any with the same key. */
  #put(schema: Schema): void {
    this.#drop(this.#find(schema.stored.key));
    this.schemas.push(schema);
  }

  #drop(schema: Schema | undefined): void {
    schema?.package?.reader.close();
    this.schemas = this.schemas.filter((other) => other !== schema);
  }

  async #update(): Promise<void> {
    this.#models.clear();
    this.#excerpts.clear();
    if (this.schemas.some(({ stored }) => stored.kind === "crds")) this.kinds.need();
    await this.#loadCrds();
  }

  async #loadCrds(): Promise<void> {
    for (const schema of this.kinds.state === "ready" ? this.schemas : []) {
      if (schema.stored.kind !== "crds" || schema.crds) continue;
      schema.crds = await bytesOf(schema.stored.file).then(loadCrds, () => undefined);
    }
    this.crds = this.schemas.flatMap(({ crds }) => crds ?? []).reverse();
    this.#changed();
  }
}

async function readPackage(schema: Schema): Promise<void> {
  const reader = new Reader();
  const summary = await reader.ask("read", schema.stored.file, []).catch(() => undefined);
  if (summary?.kind === "package") schema.package = { ...summary, reader };
  else reader.close();
}

function isOf({ name }: PackageSummary, token: string): boolean {
  return token.startsWith(`${name}:`) || token === `pulumi:providers:${name}`;
}
