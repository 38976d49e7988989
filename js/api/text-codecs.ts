/** The glue needs `TextEncoder` and `TextDecoder`, which Jest's jsdom hides. There they are made of Node's `Buffer`. */

const view = (bytes: Uint8Array) => globalThis.Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);

class BufferEncoder {
  encode(text: string): Uint8Array {
    return globalThis.Buffer.from(text);
  }

  encodeInto(text: string, target: Uint8Array): TextEncoderEncodeIntoResult {
    const buffer = view(target);
    const written = buffer.write(text);
    return { read: buffer.toString("utf8", 0, written).length, written };
  }
}

class BufferDecoder {
  decode(bytes?: Uint8Array): string {
    return bytes ? view(bytes).toString() : "";
  }
}

export function textCodecs() {
  return {
    TextEncoder: globalThis.TextEncoder ?? BufferEncoder,
    TextDecoder: globalThis.TextDecoder ?? BufferDecoder,
  };
}
