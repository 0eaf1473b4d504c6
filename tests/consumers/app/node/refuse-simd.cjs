// Stands in for an engine without SIMD, where V8 has no flag to switch it off.
WebAssembly.validate = () => false;
WebAssembly.Module = function refuse() {
  throw new WebAssembly.CompileError("Wasm SIMD unsupported");
};
