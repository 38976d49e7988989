import type { EditorModel } from "plumbline-iac/editor/slim";
import { loadPackage, models } from "plumbline-iac/slim";
import { PROGRAM, programModel, tokensIn } from "./program.ts";
import type { PackageSummary } from "./reader/protocol.ts";
import type { Reader } from "./reader/reader.ts";
import { Search } from "./search.ts";

/** The schema stays in its worker. The page loads only excerpts of it, which keeps a 50 MB one off the main thread. */
interface OpenPackage extends PackageSummary {
  reader: Reader;
  schema: Blob;
}

/** Every model that the playground can edit: built in, of a loaded package, or a whole Pulumi program. */
export class Catalogue {
  readonly names = [...Object.keys(models), PROGRAM];
  readonly packages = new Map<string, OpenPackage>();
  readonly search = new Search();
  tokens: string[] = [];
  /** Whether the sidebar lists the tokens. */
  listed = false;
  #program: { tokens: string; model: Promise<EditorModel> } | undefined;

  get schemas(): Blob[] {
    return Array.from(this.packages.values(), ({ schema }) => schema);
  }

  add(summary: PackageSummary, reader: Reader, schema: Blob): void {
    this.packages.get(summary.name)?.reader.close();
    this.packages.set(summary.name, { ...summary, reader, schema });
    this.tokens = [...this.packages.values()].flatMap(({ tokens }) => tokens);
    this.listed = true;
    this.#program = undefined;
  }

  builtIn(name: string | null): EditorModel | undefined {
    if (name === PROGRAM) return programModel([]);
    return Object.values(models).find((model) => model.name === name);
  }

  has(name: string): boolean {
    return this.names.includes(name) || this.tokens.includes(name);
  }

  async model(name: string): Promise<EditorModel> {
    const model = this.builtIn(name);
    if (model) return model;
    const owner = [...this.packages.values()].find(({ tokens }) => tokens.includes(name));
    if (!owner) throw new Error(`No loaded package has ${name}. Open its schema first.`);
    return loadPackage(await owner.reader.ask("excerpt", [name], false)).model(name);
  }

  /** The model for a program's text. It stays the same for as long as the text names the same types. */
  program(text: string): Promise<EditorModel> {
    const tokens = this.packages.size > 0 ? tokensIn(text) : [];
    if (this.#program?.tokens !== String(tokens)) {
      const excerpts = Array.from(this.packages.values(), async ({ reader }) =>
        loadPackage(await reader.ask("excerpt", tokens, true)),
      );
      this.#program = { tokens: String(tokens), model: Promise.all(excerpts).then(programModel) };
    }
    return this.#program.model;
  }
}
