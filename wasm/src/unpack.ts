const FIRST_CHARACTER = 0x23;
const SPACE = 0x20;
const DIGITS = 92;

/** The bytes that wasm/scripts/embed.js spelt as `text`. */
export function unpack(text: string, table: readonly number[]): Uint8Array {
  const bytes = new Uint8Array(text.length);
  let length = 0;
  for (let i = 0, offset = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code < FIRST_CHARACTER) {
      offset = (code - SPACE + 1) * DIGITS;
    } else {
      bytes[length++] = table[offset + code - FIRST_CHARACTER] ?? 0;
      offset = 0;
    }
  }
  return bytes.subarray(0, length);
}
