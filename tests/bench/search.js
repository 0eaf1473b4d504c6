import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { SudokuSolver } from "@algorithm.ts/sudoku";
import { analyze, parse } from "sudoku-validator-wasm";
import { randomSolution, range, seeded, shuffled } from "../support/grids.js";
import { countWithQqwing } from "../support/qqwing.js";
import { countWhere, printTable, race, times } from "./measure.js";

/** The npm solvers are too slow for whole lists. */
const HEAD = 40;

/** Empties cells while the solution stays unique, down to `givens` or as far as that goes. */
export function makePuzzle(givens, below) {
  const cells = randomSolution(below);
  let left = 81;
  for (const cell of shuffled(range(81), below)) {
    if (left === givens || analyze(cells.with(cell, 0)).status !== "unique") continue;
    cells[cell] = 0;
    left--;
  }
  return cells;
}

export function ownLists() {
  const below = seeded(2);
  return [
    ["36 givens", range(2000).map(() => makePuzzle(36, below))],
    ["minimal", range(2000).map(() => makePuzzle(0, below))],
  ];
}

export function readList(path) {
  const records = parse(readFileSync(path), { size: 9 });
  const fault = records.find((record) => record.error)?.error;
  if (fault) throw new Error(`${path}:${fault.line}: ${fault.message}`);
  return [basename(path), records.map((record) => (record.puzzle ?? record.grid).cells)];
}

function measure([name, puzzles]) {
  const lines = puzzles.map((cells) => Buffer.from(cells.join("")).toString());
  const isDecided = (line) => analyze(line).status !== "undecided";
  const { all } = race({ all: countWhere(lines, isDecided) }, { items: lines.length, rounds: 7 });

  const head = puzzles.slice(0, HEAD);
  const dancingLinks = new SudokuSolver({ childMatrixWidth: 3 });
  const solvable = new Set(head.filter((cells) => analyze(cells).status !== "unsolvable"));
  const solves = (cells) =>
    dancingLinks.solve(
      cells.map((value) => value - 1),
      [],
    );
  const ns = race(
    {
      ours: countWhere(lines.slice(0, HEAD), isDecided),
      dancingLinks: countWhere(head, (cells) => solves(cells) === solvable.has(cells)),
      qqwing: countWhere(head, (cells) => countWithQqwing(cells) > 0 === solvable.has(cells)),
    },
    { items: head.length, rounds: 3 },
  );
  return [
    name,
    lines.length,
    all / 1000,
    times(ns.dancingLinks / ns.ours),
    times(ns.qqwing / ns.ours),
  ];
}

export function benchSearch(paths) {
  printTable(`analyze, and the npm solvers' time as a multiple of ours on the first ${HEAD}`, [
    ["", "puzzles", "µs each", "@algorithm.ts/sudoku (first solution)", "qqwing"],
    ...(paths.length > 0 ? paths.map(readList) : ownLists()).map(measure),
  ]);
}
