/** Builds the playground and serves it on this machine only. `PORT` chooses the port. */

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSite } from "./build.mjs";

const DEFAULT_PORT = 5173;

/** The strictest policy that the site runs under. Serving it by default keeps that true. */
export const POLICY =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; connect-src 'self'";

/** @type {Record<string, string>} */
const CONTENT_TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/**
 * @param {string} folder
 * @param {{ port?: number, base?: string, policy?: string }} [options] Port 0 takes any free one.
 */
export async function serve(folder, { port = 0, base = "/", policy = POLICY } = {}) {
  const server = createServer(async (request, response) => {
    // Parsing resolves every "..", and nothing is decoded afterwards, so the path cannot leave the folder.
    const path = URL.canParse(request.url ?? "", "http://localhost")
      ? new URL(request.url ?? "", "http://localhost").pathname
      : "";
    const file = join(folder, path.slice(base.length), path.endsWith("/") ? "index.html" : "");
    const body = path.startsWith(base) ? await readFile(file).catch(() => undefined) : undefined;
    response.writeHead(body ? 200 : 404, {
      "content-type": (body && CONTENT_TYPES[extname(file)]) ?? "text/plain",
      "content-security-policy": policy,
      "cache-control": "no-cache",
    });
    response.end(body ?? "Not found");
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url: `http://127.0.0.1:${address.port}${base}`, close };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const folder = await buildSite();
  const { PORT } = process.env;
  try {
    const { url } = await (PORT
      ? serve(folder, { port: Number(PORT) })
      : serve(folder, { port: DEFAULT_PORT }).catch(() => serve(folder)));
    console.log(`The playground is at ${url}\nA plain HTML form is at ${url}plain-form/\nPress Ctrl+C to stop.`);
  } catch (error) {
    console.error(`Cannot serve on PORT=${PORT}: ${error instanceof Error ? error.message : error}`);
    process.exitCode = 1;
  }
}
