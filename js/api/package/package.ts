// `loadPackage`: a Pulumi package's schema as a source of models.

import { ValidationError } from "../errors.ts";
import { decodeText } from "../functions.ts";
import { TEXT_BYTES } from "../generated/constants.ts";
import type { Json, Source } from "../generated/types.ts";
import { call } from "../instance.ts";
import { Contents } from "./contents.ts";
import { badArgument, notASchema, refusal } from "./errors.ts";
import type { LoadedModel } from "./loaded-model.ts";
import { Schema } from "./schema.ts";

export interface Package {
  readonly name: string;
  /** Many published schemas state none. */
  readonly version: string | undefined;
  /** The resources, then the functions, then the object types. */
  readonly tokens: readonly string[];
  /**
   * The model of a full or short token. That of a resource or a function covers its inputs, unless `side` is
   * `"outputs"`. References into other packages are followed if those are among `options.packages`.
   */
  model<Value = Record<string, Json>>(
    token: string,
    side?: "inputs" | "outputs",
    options?: PackageOptions,
  ): LoadedModel<Value>;
  /** What a full or short token names, if anything. */
  kind(token: string): "resource" | "function" | "type" | undefined;
  /** The text of a smaller schema that holds only what these tokens reach. A misspelt token brings the nearest one. */
  excerpt(tokens: readonly string[]): string;
  /** Frees the schema now, not when the package is collected. The models that it has given keep working. */
  dispose(): void;
}

export interface PackageOptions {
  packages?: readonly Package[];
}

const allContents = new WeakMap<Package, Contents>();

/** Reads what `pulumi package get-schema NAME` prints. Throws a `ValidationError` if the text is no such schema. */
export function loadPackage(schemaText: Source): Package {
  return packageOver(new Contents(new Schema(decode(schemaText))));
}

/** Apart from `loadPackage`, so that no closure here can hold the text after `dispose`. */
function packageOver(contents: Contents): Package {
  const loaded: Package = {
    name: contents.schema.name,
    version: contents.schema.version,
    tokens: contents.schema.tokens(),
    model(token, side, options) {
      // `tokens.map(pkg.model)` passes an index.
      if (typeof side === "string" && side !== "inputs" && side !== "outputs") {
        throw badArgument('the side must be "inputs" or "outputs"', "Leave it out for the inputs.");
      }
      return contents.load(text(token), undefined, side === "outputs" ? side : "inputs", contentsOf(options))
        .model as never;
    },
    kind(token) {
      return call((crate) => crate.kindOfToken(contents.schema, text(token)));
    },
    excerpt(tokens) {
      if (!Array.isArray(tokens)) throw badArgument("the tokens must be an array", "Put them in one.");
      return call((crate) => crate.excerptSchema(contents.schema, tokens.map(text)));
    },
    dispose: () => contents.dispose(),
  };
  allContents.set(loaded, contents);
  return loaded;
}

export function contentsOf(options: PackageOptions | undefined): Contents[] {
  const packages = options?.packages ?? [];
  const contents = Array.isArray(packages) ? packages.map((loaded) => allContents.get(loaded)) : [undefined];
  if (contents.every((one) => one !== undefined)) return contents;
  throw badArgument("packages must be an array of loaded packages", "Give what loadPackage returned.");
}

function text(token: unknown): string {
  if (typeof token === "string") return token;
  throw badArgument(`a token must be a string, but is ${typeof token}`, "Use one of the package's tokens.");
}

function decode(source: Source): string {
  if (typeof source !== "string" && !ArrayBuffer.isView(source)) {
    const kind = source === null ? "null" : typeof source;
    throw badArgument(`the schema must be text, but is ${kind}`, "Give the file's text or bytes, not parsed JSON.");
  }
  if (source.length > TEXT_BYTES) {
    throw refusal("limit/size", `the schema is over the limit of ${TEXT_BYTES >> 20} MiB of text`, "Cut it down.");
  }
  if (typeof source === "string") return source;
  try {
    return decodeText(source).replace(/^\ufeff/, "");
  } catch (error) {
    throw error instanceof ValidationError ? notASchema(error.problems[0]?.message ?? error.message) : error;
  }
}
