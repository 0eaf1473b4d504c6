import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { runInNewContext } from "node:vm";
import { candidates, isSolved, isSolvedBatch, validate } from "sudoku-validator-wasm";
import { setForEachHouse } from "../bench/baselines.js";
import {
  PUZZLE,
  SOLVED,
  cellsOf,
  changed,
  randomSolution,
  range,
  rowsOf,
  seeded,
  spacedText,
} from "../support/grids.js";

const cells = cellsOf(SOLVED);

const SHAPES = {
  "81 characters": (grid) => grid.join(""),
  "nine lines": spacedText,
  "flat array": (grid) => grid,
  "flat array of strings": (grid) => grid.map((value) => String(value || ".")),
  Uint8Array: (grid) => Uint8Array.from(grid),
  Float64Array: (grid) => Float64Array.from(grid),
  "Uint8Array from another realm": (grid) => runInNewContext(`new Uint8Array([${grid}])`),
  "array-like": (grid) => ({ ...grid, length: 81 }),
  "nested arrays": rowsOf,
  "nested arrays with nulls": (grid) => rowsOf(grid.map((value) => value || null)),
  "typed rows with -1": (grid) =>
    rowsOf(grid).map((row) => Int8Array.from(row, (value) => value || -1)),
  "row strings with spaces": (grid) => rowsOf(grid).map((row) => row.join("").replaceAll("0", " ")),
  "spaced row strings": (grid) => spacedText(grid).split("\n"),
  "Grid object": (grid) => ({ size: 9, cells: grid }),
};

describe("every shape of input agrees with a Set for each house", () => {
  for (const [name, shape] of Object.entries(SHAPES)) {
    test(name, () => {
      const below = seeded(1);
      for (let round = 0; round < 300; round++) {
        const grid = randomSolution(below).with(below(81), below(10));
        const solved = setForEachHouse(rowsOf(grid));
        const result = validate(shape(grid));
        assert.equal(isSolved(shape(grid)), solved);
        assert.equal(isSolved(shape(grid), {}), solved);
        assert.equal(
          result.status,
          solved ? "solved" : grid.includes(0) ? "incomplete" : "invalid",
        );
        assert.deepEqual(result.grid, { size: 9, cells: grid, box: [3, 3] });
      }
    });
  }
});

test("a violation names its house, value, cells and what is missing", () => {
  const { violations } = validate(changed(SOLVED, 35, "5"));
  assert.deepEqual(violations[0], {
    kind: "duplicate",
    value: 5,
    missing: [3],
    house: { type: "row", index: 3, cells: range(9).map((column) => 27 + column) },
    cells: [28, 35],
    message: "Row 4 has two 5s, at r4c2 and r4c9, and no 3.",
    template: "Row {houseNumber} has two {symbol}s, at {cell1} and {cell2}, and no {missing1}.",
    houseNumber: 4,
    symbol: 5,
    cell1: "r4c2",
    cell2: "r4c9",
    missing1: 3,
  });
  assert.deepEqual(
    violations.map(({ house }) => [house.type, house.index]),
    [
      ["row", 3],
      ["column", 8],
      ["box", 5],
    ],
  );
});

describe("a bad cell is unreadable, and never becomes a digit", () => {
  const ones = cells.indexOf(1);
  const bad = [
    ...[257, 17, 33, 2 ** 32 + 1, -255, 1.5, NaN, Infinity, "10", "257"].map((v) => [
      v,
      "out-of-range",
    ]),
    ...["l", "1 1", "1.5", "one"].map((value) => [value, "bad-symbol"]),
    ...[true, {}, { valueOf: () => 1 }, [1], 1n, Symbol("1")].map((value) => [value, "wrong-type"]),
  ];
  for (const [value, code] of bad) {
    test(`${typeof value} ${String(value)}`, () => {
      const grid = cells.with(ones, value);
      for (const input of [grid, rowsOf(grid), { size: 9, cells: grid }]) {
        assert.equal(isSolved(input), false);
        const { error } = validate(input);
        assert.deepEqual([error.code, error.cell, error.input], [code, ones, "grid"]);
        assert.match(error.message, /^r1c8 holds /);
      }
    });
  }
});

test("a bad shape is unreadable", () => {
  const rows = rowsOf(cells);
  for (const [input, code, message] of [
    [cells.slice(1), "cell-count", /has 80 cells/],
    [new Uint8Array(82), "cell-count", /has 82 cells/],
    [rows.with(3, rows[3].slice(1)), "row-length", /^Row 4 has 8 cells; it needs 9\.$/],
    [rows.slice(1), "row-count", /has 8 rows/],
    [rows.with(2, null), "wrong-type", /^Row 3 is neither/],
    [[], "empty-input", /empty/],
    [{ length: 2 ** 40 }, "cell-count", /more than any grid/],
    [{ size: 4, cells }, "size-mismatch", /size is 4/],
    [{ size: 9, cells, box: [2, 3] }, "size-mismatch", /Boxes of 2×3/],
    ...[undefined, null, 7, true, {}, () => SOLVED].map((value) => [
      value,
      "wrong-type",
      /^A grid is/,
    ]),
  ]) {
    assert.equal(isSolved(input), false);
    const { error } = validate(input);
    assert.match(error.message, message);
    assert.equal(error.code, code);
  }
});

test("input is left as it was, and results are plain data of their own", () => {
  const input = Object.freeze(rowsOf(cellsOf(PUZZLE)).map(Object.freeze));
  const first = validate(input);
  const copy = JSON.parse(JSON.stringify(first));
  validate(SOLVED).grid.cells.fill(0);
  assert.deepEqual(first, copy);
});

test("candidates are the values that break no rule", () => {
  const result = candidates(PUZZLE);
  assert.deepEqual(result.candidates.slice(0, 4), [null, null, [1, 2, 4], [2, 6]]);
  result.candidates.forEach((values, cell) => {
    const allowed = range(9)
      .map((i) => i + 1)
      .filter((v) => validate(changed(PUZZLE, cell, v)).status === "incomplete");
    assert.deepEqual(values, PUZZLE[cell] === "." ? allowed : null);
  });
});

test("isSolvedBatch gives a verdict for each of any number of grids", () => {
  const below = seeded(2);
  for (const count of [0, 1, 383, 384, 385, 5000]) {
    const grids = range(count).map(() =>
      randomSolution(below).with(below(81), below(2) ? below(256) : below(10)),
    );
    const packed = Uint8Array.from([0, ...grids.flat()]).subarray(1);
    assert.deepEqual(
      [...isSolvedBatch(packed)],
      grids.map((grid) => Number(setForEachHouse(rowsOf(grid)))),
    );
  }
  assert.throws(() => isSolvedBatch(new Uint8Array(80)), RangeError);
  assert.throws(() => isSolvedBatch(cells), TypeError);
});
