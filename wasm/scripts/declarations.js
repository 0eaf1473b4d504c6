import { readFileSync } from "node:fs";
import { fromRoot } from "./project.js";

/**
 * The declarations of the modules that index.ts exports from, as one file that serves ESM and
 * CommonJS alike. Those modules declare nothing that is not public, and import only from types.ts.
 */
export async function bundleDeclarations() {
  const { default: typescript } = await import("typescript");
  /** @param {string} name */
  const read = (name) => readFileSync(fromRoot("wasm", "src", `${name}.ts`), "utf8");
  const names = Array.from(read("index").matchAll(/from "\.\/(.+)\.js"/g), ([, name = ""]) => name);
  return names
    .map((name) => typescript.transpileDeclaration(read(name), {}).outputText)
    .join("")
    .replace(/^import .*\n/gm, "");
}
