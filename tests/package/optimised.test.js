import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";

const PROGRAM = `
  import { isSolved, validate } from "sudoku-validator-wasm";
  import { SOLVED, cellsOf, rowsOf } from "./tests/support/grids.js";
  const cells = cellsOf(SOLVED);
  const shapes = [Uint8Array.from(cells), cells, rowsOf(cells), cells.map(String), SOLVED.match(/.{9}/g)];
  const verdicts = (grid) => [isSolved(grid), validate(grid).status].join();
  for (let round = 0; round < 6000; round++) [SOLVED, shapes[process.argv[1]]].map(verdicts);
  const odd = [7, 1.5, undefined, null, true];
  const inputs = [...odd, ...odd.map((value) => Array(9).fill(value)), ...odd.map((value) => [value])];
  console.log([...new Set(inputs.map(verdicts))].join());`;

test("once V8 has optimised the package for text and arrays, odd input is still refused", () => {
  for (const shape of ["0", "1", "2", "3", "4"]) {
    // Without the flag, the optimised code may not be ready in time.
    const args = ["--no-concurrent-recompilation", "--input-type=module", "-e", PROGRAM, shape];
    const { stdout, signal } = spawnSync(process.execPath, args, { encoding: "utf8" });
    assert.deepEqual([stdout, signal], ["false,unreadable\n", null]);
  }
});
