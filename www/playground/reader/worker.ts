/** Reads one file off the main thread, and answers the page's questions about it. */

import {
  extract,
  type FileOptions,
  type Found,
  limits,
  loadCrds,
  loadPackage,
  type Package,
} from "plumbline-iac/kubernetes/slim";
import { loadLargeBuild, startEngine } from "../engine.ts";
import { bytesOf, decode } from "../files/encoding.ts";
import type { StoredSchema } from "../storage/schemas.ts";
import { messageOf } from "../words.ts";
import { extractOne } from "./extract-one.ts";
import { listingOf } from "./listing.ts";
import { isPackageSchema, type Reply, type Request, type Requests } from "./protocol.ts";

const started = startEngine();
const reply = (message: Reply) => postMessage(message);

let listed: { text: string; found: Found[]; options: FileOptions } | undefined;
let loaded: Package | undefined;

const requests: Requests = {
  async read(file, schemas) {
    if (file.size > limits.textBytes) {
      throw new Error(`it is over the limit of ${limits.textBytes >> 20} MiB. Split it, and open the parts.`);
    }
    const bytes = await bytesOf(file);
    const { text } = decode(bytes);
    if (isPackageSchema(text)) {
      loaded = loadPackage(text);
      const { name, version, tokens } = loaded;
      return { kind: "package", name, version, tokens, file: new Blob([bytes as BufferSource]) };
    }
    const options = await optionsFor(schemas);
    const extraction = extract(text, {
      ...options,
      fileName: file instanceof File ? file.name : undefined,
      onProgress: (progress) => reply({ progress }),
    });
    listed = { text, found: extraction.found, options };
    return listingOf(extraction, text);
  },

  extractOne(index) {
    const found = listed?.found[index];
    if (!listed || !found) throw new Error("The file has no such value.");
    return extractOne(listed.text, found, listed.options);
  },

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
    reply({ id, error: messageOf(error) });
  }
});

/** Without the large build, the file is still listed, with every kind but Node as not checked. */
async function optionsFor(schemas: StoredSchema[]): Promise<FileOptions> {
  const hasKinds = await loadLargeBuild().then(
    () => true,
    () => false,
  );
  const filesOf = (wanted: StoredSchema["kind"]) =>
    Promise.all(schemas.filter(({ kind }) => kind === wanted).map(({ file }) => bytesOf(file)));
  return {
    packages: (await filesOf("package")).map((bytes) => loadPackage(bytes)),
    crds: hasKinds ? (await filesOf("crds")).map((bytes) => loadCrds(bytes)).reverse() : [],
  };
}
