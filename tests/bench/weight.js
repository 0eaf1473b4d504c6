import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { SOLVED, range } from "../support/grids.js";
import { weighLibrary, weighSmallEntry } from "../support/weight.js";
import { printTable } from "./measure.js";

const ROUNDS = 21;
const urlOf = (path) => new URL(path, import.meta.url);
const node = (...args) =>
  execFileSync(process.execPath, args, { cwd: urlOf("."), encoding: "utf8" });

function timeInNewProcess(code) {
  const program = `const start = performance.now(); ${code}; const end = performance.now(); console.log(end - start);`;
  return Number(node("--input-type=module", "-e", program));
}

/** A program that imports the package, and makes one call. */
export const firstCall = (specifier, name) => `(await import("${specifier}")).${name}("${SOLVED}")`;

/** The median time of each program, in milliseconds. */
export function medianStartUps(programs) {
  const rounds = range(ROUNDS).map(() => programs.map(timeInNewProcess));
  return programs.map((_, i) => rounds.map((times) => times[i]).sort((a, b) => a - b)[ROUNDS >> 1]);
}

export function benchWeight() {
  const [startUp, wholeStartUp, bareImport] = medianStartUps([
    firstCall("sudoku-validator-wasm", "isSolved"),
    firstCall("sudoku-validator-wasm", "validate"),
    `await import("${urlOf("../support/grids.js")}")`,
  ]);
  const [early, late] = node("--expose-gc", fileURLToPath(urlOf("mixed-calls.js"))).split("\n");
  printTable("Weight", [
    ["library, minified and gzipped, bytes", weighLibrary()],
    ["the small entry, the same", weighSmallEntry()],
    ["import to first verdict, median ms", startUp],
    ["import to first validate, median ms", wholeStartUp],
    ["importing a 2 KB module, median ms", bareImport],
    ["memory in use after 1 million mixed calls, MB", early / 2 ** 20],
    ["and after 10 million, MB", late / 2 ** 20],
  ]);
}
