import { encodeInto } from "./utf8.js";

const FIRST_CHARACTER = 0x23;
const SPACE = 0x20;
const DIGITS = 92;

/** The bytes that wasm/scripts/embed.js spelt as `text`. */
export function unpack(text: string, table: readonly number[]): Uint8Array {
  // This runs once, before it is optimised, when bytes are quicker to read than characters.
  const bytes = new Uint8Array(text.length);
  const end = encodeInto(text, bytes);
  let length = 0;
  for (let i = 0; i < end;) {
    let code = bytes[i++] ?? 0;
    if (code < FIRST_CHARACTER) code = (code - SPACE + 1) * DIGITS + (bytes[i++] ?? 0);
    bytes[length++] = table[code - FIRST_CHARACTER] ?? 0;
  }
  return bytes.subarray(0, length);
}
