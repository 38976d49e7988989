// Whole files, whose resources may come from several packages.

import { type CrdOptions, definitionLookup } from "../definitions.ts";
import { ValidationError } from "../errors.ts";
import { type ModelOptions, OwnModels } from "../extend/in-files.ts";
import { TOKEN_SUGGESTIONS } from "../generated/constants.ts";
import type {
  Completion,
  DefinitionLookup,
  Extraction,
  ExtractOptions,
  Hover,
  ModelLookup,
  ModelValues,
  Source,
} from "../generated/types.ts";
import { call, withRules } from "../instance.ts";
import type { TypedExtraction } from "../typed.ts";
import type { Contents } from "./contents.ts";
import { contentsOf, type PackageOptions } from "./package.ts";
import type { Table } from "./schema.ts";

type AllOptions = ExtractOptions & PackageOptions & CrdOptions & ModelOptions;

/** The type of `extract`, in an entry whose models have these values. */
export interface Extractor<Values = ModelValues> {
  (text: Source, options?: AllOptions & { values?: true }): TypedExtraction<Values>;
  (text: Source, options?: AllOptions): Extraction;
}

/** Finds and checks every value of the built-in types, and of those of `packages`, in a whole file from another tool. */
export const extract = ((text: Source, options?: AllOptions): Extraction => {
  let own: OwnModels;
  let lookup: ModelLookup;
  let definitions: DefinitionLookup | undefined;
  try {
    own = new OwnModels(options);
    lookup = own.lookup(lookupIn(contentsOf(options)));
    definitions = own.definitions(definitionLookup(options));
  } catch (error) {
    if (!(error instanceof ValidationError)) throw error;
    return { found: [], skipped: [], unchecked: [], secrets: [], problems: error.problems };
  }
  return withRules(own.rules, () => call((crate) => crate.extract(text, options, lookup, definitions)));
}) as Extractor;

/** What may stand at a UTF-16 offset of a `Pulumi.yaml`: keys, resource types, inputs, names and functions. */
export function completeProgram(text: string, offset: number, options?: PackageOptions): Completion[] {
  const packages = contentsOf(options);
  const [lookup, tokens] = [lookupIn(packages), tokensIn(packages)];
  return call((crate) => crate.completeProgram(lookup, ...tokens, text, offset));
}

/** The type and help of what stands at a UTF-16 offset of a `Pulumi.yaml`. */
export function hoverProgram(text: string, offset: number, options?: PackageOptions): Hover | undefined {
  const packages = contentsOf(options);
  const [lookup, tokens] = [lookupIn(packages), tokensIn(packages)];
  return call((crate) => crate.hoverProgram(lookup, ...tokens, text, offset));
}

/** The lookup for one file. It answers each token once, and searches for the nearest token only for the first slips. */
export function lookupIn(packages: readonly Contents[]): ModelLookup {
  const names = packages.map(({ schema }) => schema.name);
  const answers = new Map<string, ReturnType<ModelLookup>>();
  let slips = 0;
  const find: ModelLookup = (token, isFunction, packageName, wantsOutputs) => {
    const owner = packages[names.indexOf(packageName)];
    if (!owner) return undefined;
    try {
      if (wantsOutputs) return owner.load(token, undefined, "outputs", packages).argument;
      const suggests = slips < TOKEN_SUGGESTIONS;
      return owner.load(token, isFunction ? "functions" : "resources", "inputs", packages, { suggests }).argument;
    } catch (error) {
      if (!(error instanceof ValidationError)) throw error;
      slips++;
      return error.problems[0];
    }
  };
  return (token, isFunction, packageName, wantsOutputs) => {
    const key = `${isFunction} ${wantsOutputs} ${token}`;
    if (!answers.has(key)) answers.set(key, find(token, isFunction, packageName, wantsOutputs));
    return answers.get(key);
  };
}

/** The tokens of the packages' resources, with their providers, and those of their functions. Each has a line. */
export function tokensIn(packages: readonly Contents[]): [resources: string, functions: string] {
  const tokens = (table: Table) => packages.flatMap(({ schema }) => schema.tokens([table]));
  const providers = packages.map(({ schema }) => schema.providerToken);
  return [[...tokens("resources"), ...providers].join("\n"), tokens("functions").join("\n")];
}
