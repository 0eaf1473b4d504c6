// The build resolves "#glue" to what Emscripten makes of wasm/bindings.
declare module "#glue" {
  export default function createEngine(): unknown;
}
