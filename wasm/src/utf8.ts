// Jest with jsdom has neither TextEncoder nor TextDecoder, so each has a plain stand-in.

let encoder: TextEncoder | undefined;
let decoder: TextDecoder | undefined;

function encodeSlowly(text: string, into: Uint8Array): number {
  let length = 0;
  for (const character of text) {
    let code = character.codePointAt(0) ?? 0;
    if (code >= 0xd800 && code <= 0xdfff) code = 0xfffd;
    let rest = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    if (length + rest >= into.length) break;
    into[length++] = rest === 0 ? code : (0xff80 >> rest) | (code >> (6 * rest));
    while (rest-- > 0) into[length++] = 0x80 | ((code >> (6 * rest)) & 0x3f);
  }
  return length;
}

/** Writes as much of `text` as fits, and returns how many bytes that was. */
export function encodeInto(text: string, into: Uint8Array): number {
  if (encoder) return encoder.encodeInto(text, into).written;
  if (typeof TextEncoder !== "function") return encodeSlowly(text, into);
  encoder = new TextEncoder();
  return encodeInto(text, into);
}

export function decode(bytes: Uint8Array): string {
  if (typeof TextDecoder === "function") return (decoder ??= new TextDecoder()).decode(bytes);
  const escapes = Array.from(bytes, (byte) => `%${byte.toString(16).padStart(2, "0")}`);
  return decodeURIComponent(escapes.join(""));
}
