// The searches through the package. tests/core/search compares them with brute force.
import assert from "node:assert/strict";
import { test } from "node:test";
import { analyze, countSolutions, explain, findMistakes, isSolved } from "sudoku-validator-wasm";
import {
  PUZZLE,
  SOLVED,
  cellsOf,
  changed,
  randomSolution,
  seeded,
  withHoles,
} from "../support/grids.js";
import { countWithQqwing } from "../support/qqwing.js";

const NO_LIMIT = { timeoutMs: Infinity };
const findings = (result) =>
  Object.fromEntries(
    Object.entries(result).filter(([key]) => !["grid", "puzzle", "notes"].includes(key)),
  );
const gridOf = (line) => ({ size: 9, cells: cellsOf(line), box: [3, 3] });
/** Four cells whose two values can change places. */
const RECTANGLE = [32, 35, 41, 44];
const TWO_WAYS = RECTANGLE.reduce((line, cell) => changed(line, cell, "."), SOLVED);

test("uniqueness agrees with qqwing", () => {
  const below = seeded(1);
  const seen = new Set();
  for (let round = 0; round < 400; round++) {
    let cells = withHoles(randomSolution(below), 40 + below(14), below);
    if (round % 3 === 0) cells = cells.with(cells.indexOf(0), 1 + below(9));
    const result = analyze(cells, NO_LIMIT);
    assert.equal(
      result.status,
      ["unsolvable", "unique", "multiple"][countWithQqwing(cells)],
      cells.join(""),
    );
    for (const solution of result.solutions ?? []) assert.ok(isSolved(solution, { puzzle: cells }));
    seen.add(result.status);
  }
  assert.equal(seen.size, 3);
});

test("analyze gives the solution, and takes the puzzle of a pair", () => {
  for (const input of [PUZZLE, `${PUZZLE},${changed(SOLVED, 2, "1")}`]) {
    assert.deepEqual(findings(analyze(input)), { status: "unique", solution: gridOf(SOLVED) });
  }
  assert.equal(analyze(PUZZLE, { diagonals: true }).status, "unsolvable");
  assert.equal(analyze("nothing").status, "unreadable");
});

test("explain gives the cells behind each verdict", () => {
  assert.deepEqual(explain(TWO_WAYS, NO_LIMIT).undetermined, RECTANGLE);
  assert.deepEqual(
    explain(changed(".".repeat(81), 0, "7").replace(/.$/, "7"), { diagonals: true }).contradiction,
    [0, 80],
  );
  const redundant = cellsOf(PUZZLE).flatMap((value, cell) =>
    value !== 0 && countWithQqwing(cellsOf(PUZZLE).with(cell, 0)) === 1 ? [cell] : [],
  );
  assert.deepEqual(explain(PUZZLE, NO_LIMIT).redundant, redundant);
});

test("countSolutions is exact below its limit", () => {
  const empty = Array(16).fill(0);
  assert.deepEqual(findings(countSolutions(empty)), { status: "exact", count: 288 });
  assert.deepEqual(findings(countSolutions(empty, { limit: Infinity })), {
    status: "exact",
    count: 288,
  });
  assert.deepEqual(findings(countSolutions(empty, { limit: 288 })), {
    status: "at-least",
    count: 288,
  });
  assert.deepEqual(findings(countSolutions(".".repeat(81), NO_LIMIT)), {
    status: "at-least",
    count: 1000,
  });
  for (const limit of [0, 1.5, NaN])
    assert.throws(() => countSolutions(empty, { limit }), RangeError);
  assert.throws(() => countSolutions(empty, { limit: "2" }), TypeError);
});

test("running out of time is undecided", () => {
  assert.equal(
    countSolutions(".".repeat(81), { limit: Infinity, timeoutMs: 5 }).status,
    "undecided",
  );
  assert.equal(analyze(Array(625).fill(0), { timeoutMs: 0 }).status, "undecided");
});

test("findMistakes names the wrong cell and its right value", () => {
  assert.deepEqual(findings(findMistakes(changed(SOLVED, 40, "7"))), {
    status: "found",
    fixes: [{ cell: 40, from: 7, to: 5 }],
    ambiguous: false,
    message: "r5c5 is 7; it should be 5.",
  });
  assert.deepEqual(findMistakes(changed(PUZZLE, 2, "1"), { puzzle: PUZZLE }).fixes, [
    { cell: 2, from: 1, to: 4 },
  ]);
  assert.equal(findMistakes(PUZZLE).status, "none");
  assert.equal(findMistakes("1".repeat(81), NO_LIMIT).status, "too-many");
  assert.equal(findMistakes("1".repeat(81), { puzzle: PUZZLE }).fixes.length, 72);
  assert.equal(findMistakes(SOLVED, { puzzle: changed(PUZZLE, 2, "1") }).status, "unsolvable");
});
