// Turns a module, as the build has embedded it, into one that can be instantiated.

/** A character for each byte, or for an edge runtime, what it compiled when it was deployed. */
export type Wasm = string | WebAssembly.Module;

function bytesOf(text: string): Uint8Array<ArrayBuffer> {
  // Node does in a tenth of a millisecond what takes the loop five, before it has warmed up.
  const { Buffer: NodeBuffer } = globalThis as Partial<typeof globalThis>;
  if (NodeBuffer) return NodeBuffer.from(text, "latin1");
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/** A module whose one function has a local of the SIMD type. */
// prettier-ignore
const SIMD_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 6, 1, 4, 1, 1, 123, 11];

function explainFailure(cause: unknown): string {
  const runtimes = "Use Node 20, Chrome 115, Firefox 115, Safari 16.4 or later.";
  if (typeof WebAssembly !== "object") {
    return `WebAssembly is missing or switched off here. ${runtimes}`;
  }
  if (cause instanceof RangeError || /memory/i.test(String(cause))) {
    return `There is too little memory to compile WebAssembly. (${String(cause)})`;
  }
  if (!WebAssembly.validate(new Uint8Array(SIMD_PROBE))) {
    return `WebAssembly here has no SIMD. ${runtimes}`;
  }
  return (
    "WebAssembly could not be compiled. If the page has a Content Security Policy, add " +
    `'wasm-unsafe-eval' to its script-src. (${String(cause)})`
  );
}

/** Throws an error that names the cure, where WebAssembly is missing, blocked or lacks SIMD. */
export function compile(wasm: Wasm): WebAssembly.Module {
  try {
    return typeof wasm === "string" ? new WebAssembly.Module(bytesOf(wasm)) : wasm;
  } catch (cause) {
    throw new Error(`sudoku-validator-wasm: ${explainFailure(cause)}`, { cause });
  }
}
