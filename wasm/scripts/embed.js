// Puts the WebAssembly inside the JavaScript, as printable ASCII that survives any charset.
//
// Base64 would make the gzipped library a quarter larger, since it hides repeats that are not a
// multiple of three bytes apart. Here a byte always has the same spelling: one character for the
// commonest bytes, and a prefix and a character for the rest. wasm/src/unpack.ts reads it.

const FIRST_CHARACTER = 0x23;
const PREFIXES = [" ", "!"];
/** From "#" to "~". The backslash is left unused, so that nothing needs an escape. */
const DIGITS = 92;
const BACKSLASH = 0x5c - FIRST_CHARACTER;

/**
 * The source of a module that exports the arguments of `unpack`.
 * @param {Uint8Array} bytes
 */
export function embed(bytes) {
  const counts = new Map(Array.from({ length: 256 }, (_, byte) => [byte, 0]));
  for (const byte of bytes) counts.set(byte, (counts.get(byte) ?? 0) + 1);
  const byCount = [...counts].sort(([, a], [, b]) => b - a).map(([byte]) => byte);

  /** @type {number[]} */
  const table = [];
  /** @type {string[]} */
  const spellings = [];
  for (const byte of byCount) {
    if (table.length % DIGITS === BACKSLASH) table.push(0);
    const prefix = PREFIXES[Math.floor(table.length / DIGITS) - 1] ?? "";
    spellings[byte] = prefix + String.fromCharCode(FIRST_CHARACTER + (table.length % DIGITS));
    table.push(byte);
  }
  const text = Array.from(bytes, (byte) => spellings[byte]).join("");
  return `export const table = [${table.join()}];\nexport const text = "${text}";\n`;
}
