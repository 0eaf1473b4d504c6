// The build resolves these to what Emscripten makes of wasm/bindings.

declare module "#glue" {
  export default function createEngine(settings: { wasmBinary: Uint8Array }): unknown;
}

declare module "#wasm" {
  export const text: string;
  export const table: number[];
}
