// Prints the bytes in use, on V8's heap and in WebAssembly, after one and ten million mixed calls.
import { analyze, isSolved, parse, validate } from "sudoku-validator-wasm";
import { PUZZLE, SOLVED, cellsOf } from "../support/grids.js";

const calls = [
  () => isSolved(SOLVED),
  () => isSolved(cellsOf(PUZZLE)),
  () => validate(SOLVED, { diagonals: true, puzzle: PUZZLE }),
  () => validate([1, 2, "three"]),
  () => validate(SOLVED),
  () => analyze(PUZZLE),
  () => parse("no grid"),
  () => isSolved(undefined),
];

for (const count of [1e6, 9e6]) {
  for (let i = 0; i < count; i++) calls[i % calls.length]();
  globalThis.gc();
  const { heapUsed, external } = process.memoryUsage();
  console.log(heapUsed + external);
}
