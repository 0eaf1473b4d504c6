// Prints what the process holds before the library is loaded, after that, and after its first use.
import { createRequire } from "node:module";

let compiled = 0;
WebAssembly.Module = new Proxy(WebAssembly.Module, {
  construct(Module, args) {
    compiled++;
    return new Module(...args);
  },
});

const footprint = () => ({
  compiled,
  globals: Reflect.ownKeys(globalThis).map(String),
  handlers: process.eventNames().map((name) => [String(name), process.listenerCount(name)]),
  timers: process.getActiveResourcesInfo().filter((name) => /Timeout|Immediate|Port/.test(name)),
});

const before = footprint();
const library =
  process.argv[2] === "import"
    ? await import("sudoku-validator-wasm")
    : createRequire(import.meta.url)("sudoku-validator-wasm");
const loaded = footprint();
library.validate("1234341221434321");
library.analyze("1234341221434321");
console.log(JSON.stringify({ before, loaded, used: footprint() }));
