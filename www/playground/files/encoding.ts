/** A file's text apart from its encoding, so that it can be written back with the very bytes that it had. */

import { decodeText } from "plumbline-iac/kubernetes/slim";

/** All but the first start with a byte order mark. */
export const ENCODINGS = ["utf-8", "utf-8-bom", "utf-16le", "utf-16be"] as const;
export type Encoding = (typeof ENCODINGS)[number];

const MARK = "\ufeff";
const BY_FIRST_BYTE = new Map<number | undefined, Encoding>([
  [0xff, "utf-16le"],
  [0xfe, "utf-16be"],
]);

/** Throws an error that names the line of a byte that is not text. */
export function decode(bytes: Uint8Array): { text: string; encoding: Encoding } {
  const text = decodeText(bytes);
  if (!text.startsWith(MARK)) return { text, encoding: "utf-8" };
  return { text: text.slice(MARK.length), encoding: BY_FIRST_BYTE.get(bytes[0]) ?? "utf-8-bom" };
}

export function encode(text: string, encoding: Encoding): Blob {
  const marked = encoding === "utf-8" ? text : MARK + text;
  if (encoding.startsWith("utf-8")) return new Blob([marked]);
  const units = new DataView(new ArrayBuffer(marked.length * 2));
  for (let index = 0; index < marked.length; index++) {
    units.setUint16(index * 2, marked.charCodeAt(index), encoding === "utf-16le");
  }
  return new Blob([units]);
}

export async function bytesOf(blob: Blob): Promise<Uint8Array> {
  return new Uint8Array(await blob.arrayBuffer());
}
