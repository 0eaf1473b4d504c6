import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { PUZZLE, SOLVED, cellsOf, range } from "../support/grids.js";
import { printTable } from "./measure.js";

const FIRST_VERDICT = `
  const start = performance.now();
  const { isSolved } = await import("sudoku-validator-wasm");
  if (isSolved("${SOLVED}")) console.log(performance.now() - start);`;

function medianStartUp() {
  const run = () =>
    Number(execFileSync(process.execPath, ["--input-type=module", "-e", FIRST_VERDICT]));
  return range(15)
    .map(run)
    .sort((a, b) => a - b)[7];
}

async function memoryAfterCalls() {
  const { analyze, isSolved, parse, validate } = await import("sudoku-validator-wasm");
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
  return [1e6, 9e6].map((count) => {
    for (let i = 0; i < count; i++) calls[i % calls.length]();
    return process.memoryUsage.rss() / 2 ** 20;
  });
}

export async function benchWeight() {
  const library = readFileSync(new URL("../../dist/sudoku-validator.min.js", import.meta.url));
  const startUp = medianStartUp();
  const [early, late] = await memoryAfterCalls();
  printTable("Weight", [
    ["library, minified and gzipped, bytes", gzipSync(library, { level: 9 }).length],
    ["import to first verdict, median ms", startUp],
    ["process memory after 1 million mixed calls, MB", early],
    ["and after 10 million, MB", late],
  ]);
}
