import assert from "node:assert/strict";
import { test } from "node:test";
import { checkAll, isSolved, validate } from "sudoku-validator-wasm";
import {
  PUZZLE,
  SOLVED,
  cellsOf,
  changed,
  randomSolution,
  range,
  rowsOf,
  seeded,
} from "../support/grids.js";

const LATIN_5 = "12345 23451 34512 45123 51234";
const housesBroken = (grid, options) =>
  validate(grid, options).violations.map(({ house }) => house.type);
const BOXES = range(81).map((cell) => 3 * Math.floor(cell / 27) + Math.floor((cell % 9) / 3));

test("no call's options reach the next, in any order", () => {
  const diagonalRegions = range(81).map((cell) => (cell + Math.floor(cell / 9)) % 9);
  const calls = [
    [undefined, "solved"],
    [{}, "solved"],
    [{ diagonals: true }, "invalid"],
    [{ extraHouses: [[0, 14]] }, "invalid"],
    [{ extraHouses: [[0, 1]] }, "solved"],
    [{ regions: diagonalRegions }, "invalid"],
    [{ regions: BOXES }, "solved"],
    [{ puzzle: changed(PUZZLE, 2, "1") }, "invalid"],
    [{ alphabet: "123456789" }, "solved"],
    [{ size: 4 }, "unreadable"],
  ];
  for (const [before] of calls) {
    for (const [options, status] of calls) {
      validate(SOLVED, before);
      assert.equal(validate(SOLVED, options).status, status);
      validate(SOLVED, before);
      assert.equal(isSolved(SOLVED, options), status === "solved");
    }
  }
  assert.throws(() => validate(SOLVED, { diagonals: true, extraHouses: [[0, 0]] }), RangeError);
  assert.equal(validate(SOLVED).status, "solved");
});

test("a puzzle's givens must be kept", () => {
  assert.deepEqual(validate(SOLVED, { puzzle: PUZZLE }).puzzle.cells, cellsOf(PUZZLE));
  assert.deepEqual(validate(changed(PUZZLE, 0, "."), { puzzle: PUZZLE }).violations, [
    {
      kind: "changed-given",
      given: 5,
      value: 0,
      cells: [0],
      message: "r1c1 is empty, but the puzzle gives 5 there.",
      template: "r{gridRow}c{gridColumn} is empty, but the puzzle gives {expectedSymbol} there.",
      gridRow: 1,
      gridColumn: 1,
      expectedSymbol: 5,
    },
  ]);
  const overridden = `${changed(PUZZLE, 2, "1")},${SOLVED}`;
  assert.deepEqual([isSolved(overridden), isSolved(overridden, { puzzle: PUZZLE })], [false, true]);
  for (const puzzle of [PUZZLE.slice(1), null, 7])
    assert.equal(validate(SOLVED, { puzzle }).error.input, "puzzle");
});

test("a grid that holds under other boxes says so", () => {
  const tall = randomSolution(seeded(1), [3, 2]);
  const { status, notes } = validate(tall);
  assert.deepEqual([status, notes.map(({ code }) => code)], ["invalid", ["other-box-shape"]]);
  assert.ok(isSolved(tall, { box: [3, 2] }));
  assert.ok(isSolved({ size: 6, cells: tall, box: [3, 2] }));
});

test("diagonals and extra houses add to the rules", () => {
  assert.deepEqual([...new Set(housesBroken(SOLVED, { diagonals: true }))], ["diagonal"]);
  const [violation] = validate(SOLVED, {
    extraHouses: [
      [1, 2],
      [14, 0, 80],
    ],
  }).violations;
  assert.deepEqual(violation.house, { type: "extra", index: 1, cells: [14, 0, 80] });
  assert.deepEqual(
    [violation.missing, violation.message],
    [[], "Extra house 2 has two 5s, at r2c6 and r1c1."],
  );
});

test("regions take the place of boxes, in each way of writing them", () => {
  const labels = range(25).map((cell) => Math.floor(cell / 5));
  const rows = rowsOf(labels);
  for (const regions of [
    labels,
    Uint8Array.from(labels),
    rows,
    labels.join(""),
    labels.map((label) => `region-${label}`),
    labels.map((label) => label + 10).join(" "),
    rows.map((row) => row.join("")),
    rows.map((row) => row.join(" ")).join("\n"),
  ]) {
    assert.deepEqual(validate(LATIN_5, { regions }).grid, {
      size: 5,
      cells: cellsOf(LATIN_5.replaceAll(" ", "")),
    });
  }
  assert.deepEqual(housesBroken(LATIN_5, { regions: labels.with(0, 1).with(5, 0) }), [
    "region",
    "region",
  ]);
});

test("an option that only does not fit the grid makes it unreadable", () => {
  for (const options of [
    { size: 4 },
    { box: [2, 3] },
    { alphabet: "ABCD" },
    { regions: "aaaabbbbccccdddd" },
    { puzzle: "1234341221434321" },
    { extraHouses: [[0, 81]] },
    { extraHouses: [range(10)] },
  ]) {
    assert.equal(validate(SOLVED, options).error.code, "size-mismatch", JSON.stringify(options));
    assert.equal(isSolved(cellsOf(SOLVED), options), false);
  }
});

test("an option that is wrong in itself throws, whatever the grid", () => {
  const wrongTypes = [
    ...[null, 9, "diagonals", []],
    ...[
      { diagonal: true },
      { limit: 2 },
      { diagonals: 1 },
      { size: "9" },
      { box: [3] },
      { box: "3x3" },
    ],
    ...[
      { alphabet: 9 },
      { regions: 9 },
      { regions: [null] },
      { extraHouses: [0, 1] },
      { timeoutMs: "1" },
    ],
  ];
  const wrongValues = [
    ...[
      { size: 3 },
      { size: 26 },
      { size: 9.5 },
      { box: [1, 9] },
      { box: [6, 6] },
      { size: 9, box: [2, 2] },
    ],
    ...[
      { alphabet: "" },
      { alphabet: "ABCA" },
      { alphabet: "AB.D" },
      { timeoutMs: -1 },
      { timeoutMs: NaN },
    ],
    ...[{ regions: BOXES.with(0, 1) }, { regions: BOXES.slice(1) }, { regions: range(81) }],
    ...[[[0]], [[0, 0]], [[0, -1]], [[0, 625]], [[0, 1.5]]].map((extraHouses) => ({ extraHouses })),
  ];
  for (const [type, list] of [
    [TypeError, wrongTypes],
    [RangeError, wrongValues],
  ]) {
    for (const options of list) {
      assert.throws(() => isSolved(SOLVED, options), type, JSON.stringify(options));
      assert.throws(() => validate(undefined, options), type, JSON.stringify(options));
    }
  }
});

test("results and reports name the symbols that a grid was written in", async () => {
  assert.equal(validate("abcd cdab badc dcba").alphabet, "ABCD");
  assert.equal(validate("a🍎字b字ba🍎🍎ab字b字🍎a", { alphabet: "a🍎字b" }).alphabet, "a🍎字b");
  assert.equal(validate(SOLVED).alphabet, undefined);
  const alphabets = [];
  await checkAll("AACD\nCDAB\nBADC\nDCBA\n\n1134\n3412\n2143\n4321", {
    onProblem: ({ alphabet }) => alphabets.push(alphabet),
  });
  assert.deepEqual(alphabets, ["ABCD", undefined]);
});
