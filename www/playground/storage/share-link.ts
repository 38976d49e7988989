/**
 * A document in a URL fragment: `v2.`, then JSON that is deflated (with zlib's checksum, which tells
 * a damaged link) and written in base64url. Each version has a fixture in tests/e2e/fixtures.
 */

import { type Content, fromVersion1, newContent } from "../documents/content.ts";

const VERSION = 2;
const MAX_EXPANDED_BYTES = 2 * 1024 * 1024;
/** Firefox refuses a longer URL. */
const MAX_FRAGMENT_LENGTH = 1_000_000;
/** Deflate expands at most about a thousandfold, so input in pieces of this size cannot overshoot the limit by much. */
const PIECE_BYTES = 1024;

const DAMAGED = "This share link is damaged, perhaps cut short on its way. Ask for it again.";
const TOO_LARGE = "A share link holds at most 2 MiB of text";

export type Shared = Pick<Content, "name" | "model" | "text">;

export async function encodeLink({ name, model, text }: Shared): Promise<string> {
  const json = new Blob([JSON.stringify({ name, model, text })]);
  const bytes = new Uint8Array(
    await new Response(json.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer(),
  );
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  if (json.size > MAX_EXPANDED_BYTES || base64.length > MAX_FRAGMENT_LENGTH) {
    throw new Error("This document is too large for a share link. Download it instead.");
  }
  return `v${VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** Throws an error whose message is for the user. */
export async function decodeLink(fragment: string): Promise<Content> {
  const [, version, payload = ""] = /^v(\d+)\.(.*)$/s.exec(fragment) ?? [];
  if (version !== undefined && Number(version) > VERSION) {
    throw new Error(
      `This share link has format version ${version}, and this playground reads up to version ${VERSION}.`,
    );
  }
  let shared: Partial<Shared> | undefined;
  try {
    const binary = atob(payload.replaceAll("-", "+").replaceAll("_", "/"));
    const json = await inflate(Uint8Array.from(binary, (character) => character.charCodeAt(0)));
    shared = json && { ...JSON.parse(await json.text()) };
  } catch {
    throw new Error(DAMAGED);
  }
  if (!shared) throw new Error(`${TOO_LARGE}, and this one expands to more. It was not opened.`);
  const { name, model, text } = shared;
  if (typeof model !== "string" || typeof text !== "string") throw new Error(DAMAGED);
  if (Number(version) === 1) return { ...fromVersion1(model, text), choice: undefined };
  if (typeof name !== "string") throw new Error(DAMAGED);
  return newContent({ name, model, text });
}

/** The expanded bytes, or nothing once they pass the limit. */
async function inflate(bytes: Uint8Array<ArrayBuffer>): Promise<Blob | undefined> {
  let offset = 0;
  const pieces = new ReadableStream<BufferSource>({
    pull(controller) {
      if (offset < bytes.length) controller.enqueue(bytes.subarray(offset, offset + PIECE_BYTES));
      else controller.close();
      offset += PIECE_BYTES;
    },
  });
  const reader = pieces.pipeThrough(new DecompressionStream("deflate")).getReader();
  const chunks = [];
  let size = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    size += read.value.length;
    if (size > MAX_EXPANDED_BYTES) {
      await reader.cancel();
      return undefined;
    }
    chunks.push(read.value);
  }
  return new Blob(chunks);
}
