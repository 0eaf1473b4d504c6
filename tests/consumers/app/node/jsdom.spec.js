/* global expect, test */
const { writeFileSync } = require("node:fs");
const library = require("sudoku-validator-wasm");
require("./exercise.js");

test("runs without TextEncoder and TextDecoder", async () => {
  expect([typeof document, typeof TextEncoder, typeof TextDecoder]).toEqual([
    "object",
    "undefined",
    "undefined",
  ]);
  writeFileSync("results.json", JSON.stringify(await globalThis.exercise(library)));
});
