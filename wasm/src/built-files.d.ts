/** The build embeds a module as a string, or for an edge runtime, leaves it to be imported compiled. */
declare module "*.wasm" {
  const wasm: string | WebAssembly.Module;
  export default wasm;
}

/** Emscripten's JavaScript for a module, which wasm/CMakeLists.txt wraps in this function. */
declare module "*.glue" {
  export default function createModule(settings: object): unknown;
}
