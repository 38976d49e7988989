/** Turns the wasm, in whichever form it comes, into a module. */

import { messageOf } from "./errors.ts";

/** The address of `plumbline.wasm`, a response that holds it, its bytes, or the compiled module. */
export type WasmSource = string | URL | Request | Response | BufferSource | WebAssembly.Module;

interface Base64Decoders {
  Uint8Array: { fromBase64?(text: string): Uint8Array<ArrayBuffer> };
  Buffer?: { from(text: string, encoding: "base64"): Uint8Array<ArrayBuffer> };
}

/** Each piece is base64 by itself. */
export function compileBase64(pieces: readonly string[]): WebAssembly.Module {
  const decoded = pieces.map(decodeBase64);
  const bytes = new Uint8Array(decoded.reduce((length, piece) => length + piece.length, 0));
  let filled = 0;
  for (const piece of decoded) {
    bytes.set(piece, filled);
    filled += piece.length;
  }
  return new WebAssembly.Module(bytes);
}

function decodeBase64(base64: string): Uint8Array {
  // Through `globalThis`, because a bundler that sees a bare `Buffer` adds a polyfill.
  const host: Base64Decoders = globalThis as never;
  return host.Uint8Array.fromBase64?.(base64) ?? host.Buffer?.from(base64, "base64") ?? decodeWithAtob(base64);
}

function decodeWithAtob(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

export async function compile(source: WasmSource): Promise<WebAssembly.Module> {
  // Tags, unlike `instanceof`, hold across realms and need no `Response` to exist.
  const kind = Object.prototype.toString.call(source).slice("[object ".length, -1);
  if (kind === "WebAssembly.Module") return source;
  if (kind === "ArrayBuffer" || ArrayBuffer.isView(source)) return WebAssembly.compile(source as BufferSource);
  if (kind === "Response") return compileResponse(source as Response);
  if (kind === "String" || kind === "URL" || kind === "Request") return compileResponse(await download(source));
  throw new TypeError(`init() takes the URL, response, bytes or module of plumbline.wasm, but got ${kind}.`);
}

async function download(address: WasmSource): Promise<Response> {
  try {
    return await fetch(address as RequestInfo);
  } catch (cause) {
    throw new Error(`Cannot fetch ${address} (${messageOf(cause)}). For a local file, give init() its bytes.`, {
      cause,
    });
  }
}

async function compileResponse(response: Response): Promise<WebAssembly.Module> {
  const type = response.headers.get("content-type");
  if (!response.ok || type?.startsWith("text/html")) {
    const answer = response.ok ? "a web page" : `status ${response.status}`;
    throw new Error(`Expected plumbline.wasm at ${response.url}, but the server answered with ${answer}.`);
  }
  const streams = type === "application/wasm" && "compileStreaming" in WebAssembly;
  return streams ? WebAssembly.compileStreaming(response) : WebAssembly.compile(await response.arrayBuffer());
}

/** Browsers blame a missing 'unsafe-eval', which allows far more than is needed. */
export function explainCompileError(cause: unknown): unknown {
  if (!/Content.Security.Policy|\bCSP\b|unsafe-eval|disallowed by embedder/i.test(messageOf(cause))) return cause;
  return new Error(
    "Plumbline may not compile its WebAssembly here. Add 'wasm-unsafe-eval' to script-src in the page's " +
      "Content Security Policy. On a host that takes only compiled modules, use plumbline-iac/slim.",
    { cause },
  );
}
