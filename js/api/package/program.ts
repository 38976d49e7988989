// Whole files, whose resources may come from several packages.

import { ValidationError } from "../errors.ts";
import type {
  Completion,
  Extraction,
  ExtractOptions,
  Hover,
  LinkedModel,
  ModelLookup,
  Source,
} from "../generated/types.ts";
import { call } from "../instance.ts";
import type { Contents } from "./contents.ts";
import { loadModel } from "./loaded-model.ts";
import { outline } from "./outline.ts";
import { contentsOf, type PackageOptions } from "./package.ts";
import type { Table } from "./schema.ts";
import { packageOf, shorten } from "./tokens.ts";

const NODE = "kubernetes:core/v1:Node";

let lastOutline: { key: string; argument: LinkedModel } | undefined;

/** Finds and checks every value of the built-in types, and of those of `packages`, in a whole file from another tool. */
export function extract(text: Source, options?: ExtractOptions & PackageOptions): Extraction {
  let lookup: ModelLookup;
  try {
    lookup = lookupIn(contentsOf(options));
  } catch (error) {
    if (!(error instanceof ValidationError)) throw error;
    return { found: [], skipped: [], unchecked: [], secrets: [], problems: error.problems };
  }
  return call((crate) => crate.extract(text, options, lookup));
}

/** What may stand at a UTF-16 offset of a `Pulumi.yaml`: keys, resource types, and each resource's inputs. */
export function completeProgram(text: string, offset: number, options?: PackageOptions): Completion[] {
  const packages = contentsOf(options);
  const [argument, lookup] = [outlineFor(packages), lookupIn(packages)];
  return call((crate) => crate.completeProgram(argument, lookup, text, offset));
}

/** The type and help of what stands at a UTF-16 offset of a `Pulumi.yaml`. */
export function hoverProgram(text: string, offset: number, options?: PackageOptions): Hover | undefined {
  const packages = contentsOf(options);
  const [argument, lookup] = [outlineFor(packages), lookupIn(packages)];
  return call((crate) => crate.hoverProgram(argument, lookup, text, offset));
}

function lookupIn(packages: readonly Contents[]): ModelLookup {
  const names = packages.map(({ schema }) => schema.name);
  return (token, isFunction) => {
    const owner = packages[names.indexOf(packageOf(token))];
    if (!owner) return token === NODE && !isFunction ? "NodeArgs" : undefined;
    try {
      return owner.load(token, [isFunction ? "functions" : "resources"], "inputs", packages).argument;
    } catch (error) {
      if (error instanceof ValidationError) return error.problems[0];
      throw error;
    }
  };
}

function outlineFor(packages: readonly Contents[]): LinkedModel {
  const key = packages.map(({ id }) => id).join();
  if (lastOutline?.key !== key) {
    const tokens = (table: Table) => packages.flatMap(({ schema }) => schema.tokens([table]).map(shorten));
    const providers = packages.map(({ schema }) => schema.providerToken);
    const linked = outline([...tokens("resources"), ...providers, NODE], tokens("functions"));
    lastOutline = { key, argument: loadModel("", linked).argument };
  }
  return lastOutline.argument;
}
