/** How the crate reads a text, for the few places where JavaScript must read it alike. */

/** The longest text that the crate takes. */
export const TEXT_BYTES = 128 << 20;

/** UTF-8, or UTF-16 with a byte order mark, which is what PowerShell's `>` writes. */
export function encodingOf(bytes: Uint8Array): string {
  return bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
}
