/** Reads one file off the main thread, and answers the page's questions about it. */

import {
  decodeText,
  type Extraction,
  extract,
  type Found,
  init,
  limits,
  loadPackage,
  type Package,
  stringify,
  ValidationError,
} from "plumbline-iac/slim";
import { verdictOf } from "../../editor/views/words.ts";
import {
  type Contents,
  type FoundSummary,
  MAX_EDITABLE_SIZE,
  type Reply,
  type Request,
  type Requests,
} from "./protocol.ts";

const PROBLEMS_SHOWN = 20;
/** Only a package's schema has a table of that name whose keys are tokens. */
const SCHEMA_TABLE = /"(?:resources|functions|types)"\s*:\s*\{\s*"[^":]*:[^":]*:[^"]*"\s*:/;

const started = init(new URL("plumbline.wasm", import.meta.url));
const reply = (message: Reply) => postMessage(message);

let found: Found[] = [];
let loaded: Package | undefined;

const requests: Requests = {
  async read(file, schemas) {
    if (file.size > limits.textBytes)
      throw new Error(`This file is over the limit of ${limits.textBytes >> 20} MiB. Split it, and open the parts.`);
    const bytes = await bytesOf(file);
    const text = readable(bytes);
    if (text && SCHEMA_TABLE.test(text)) {
      loaded = loadPackage(bytes);
      return { kind: "package", name: loaded.name, version: loaded.version, tokens: loaded.tokens };
    }
    const packages = await Promise.all(schemas.map(async (schema) => loadPackage(await bytesOf(schema))));
    const extraction = extract(bytes, {
      packages,
      fileName: file instanceof File ? file.name : undefined,
      onProgress: (progress) => reply({ progress }),
    });
    found = extraction.found;
    return contentsOf(extraction, bytes.length <= MAX_EDITABLE_SIZE ? text : undefined);
  },

  textOf: (index) => stringify(found[index]?.value, "yaml"),

  excerpt(tokens, namesTheRest) {
    if (!loaded) throw new Error("This file is no package schema.");
    const excerpt = loaded.excerpt(tokens);
    if (!namesTheRest) return excerpt;
    const schema = JSON.parse(excerpt);
    for (const token of loaded.tokens) {
      const kind = loaded.kind(token);
      if (kind !== "type" && !token.startsWith("pulumi:providers:")) schema[`${kind}s`][token] ??= {};
    }
    return JSON.stringify(schema);
  },
};

addEventListener("message", async ({ data: { id, name, parameters } }: MessageEvent<Request>) => {
  try {
    await started;
    reply({ id, result: await Reflect.apply(requests[name], requests, parameters) });
  } catch (error) {
    reply({ id, error: error instanceof Error ? error.message : String(error) });
  }
});

async function bytesOf(blob: Blob): Promise<Uint8Array> {
  return new Uint8Array(await blob.arrayBuffer());
}

/** The text without its byte order mark. Bad bytes give none, and `extract` reports them. */
function readable(bytes: Uint8Array): string | undefined {
  try {
    return decodeText(bytes).replace(/^\ufeff/, "");
  } catch (error) {
    if (error instanceof ValidationError) return undefined;
    throw error;
  }
}

function contentsOf({ format, found, skipped, problems }: Extraction, text: string | undefined): Contents {
  const [only, other] = found;
  const isWholeFile = only?.origin.pointer === "" && only.origin.document === undefined && !other;
  return {
    kind: "contents",
    found: found.map(summarise),
    skipped: skipped.slice(0, PROBLEMS_SHOWN).map(({ origin, reason }) => `${nameOf(origin)}: ${reason}`),
    problems: problems.slice(0, PROBLEMS_SHOWN),
    text,
    isProgram: format === "pulumi-yaml",
    isOneValue: isWholeFile && (format === "kubectl" || format === "value"),
  };
}

function summarise({ model, origin, valid, problems, unchecked, dropped }: Found, index: number): FoundSummary {
  return {
    index,
    model,
    origin: nameOf(origin),
    valid,
    verdict: verdictOf(problems, unchecked.length),
    unchecked: unchecked.length,
    problems: problems.slice(0, PROBLEMS_SHOWN),
    dropped,
  };
}

function nameOf({ name, range }: Found["origin"]): string {
  return name || `Line ${range.start.line}`;
}
