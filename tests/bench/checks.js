import { SudokuSize, verifySolution } from "@algorithm.ts/sudoku";
import { isSolved, isSolvedBatch, validate } from "sudoku-validator-wasm";
import { randomSolution, range, rowsOf, seeded, spacedText } from "../support/grids.js";
import { bitmaskOnBytes, bitmaskOnRows, bitmaskOnString, setForEachHouse } from "./baselines.js";
import { countWhere, printTable, race, times } from "./measure.js";

const GRIDS = 4000;
const below = seeded(1);
const grids = range(GRIDS).map(() => randomSolution(below));
/** As if read from a file: V8 keeps a joined string in pieces. */
const flatten = (text) => Buffer.from(text).toString();

export function benchChecks() {
  const lines = grids.map((grid) => flatten(grid.join("")));
  const nineLines = grids.map((grid) => flatten(spacedText(grid)));
  const bytes = grids.map((grid) => Uint8Array.from(grid));
  const nested = grids.map(rowsOf);
  const fromZero = grids.map((grid) => grid.map((value) => value - 1));
  const typos = grids.map((grid) => rowsOf(grid.with(80, (grid[80] % 9) + 1)));
  const size = new SudokuSize(3);
  const ns = race(
    {
      line: countWhere(lines, isSolved),
      lineBitmask: countWhere(lines, bitmaskOnString),
      nineLines: countWhere(nineLines, isSolved),
      bytes: countWhere(bytes, isSolved),
      bytesBitmask: countWhere(bytes, bitmaskOnBytes),
      nested: countWhere(nested, isSolved),
      nestedBitmask: countWhere(nested, bitmaskOnRows),
      flat: countWhere(grids, isSolved),
      peer: countWhere(fromZero, (grid) => verifySolution(grid, size)),
      sets: countWhere(nested, setForEachHouse),
      validate: countWhere(nested, (grid) => validate(grid).status === "solved"),
      validateTypo: countWhere(typos, (grid) => validate(grid).violations.length === 3),
    },
    { items: GRIDS },
  );
  const row = (name, ours, baseline, theirs) => [
    name,
    ours,
    baseline,
    theirs,
    times(theirs / ours),
  ];
  printTable(`One grid a call, on ${GRIDS} distinct grids`, [
    ["", "ns", "baseline", "ns", "speed"],
    row("isSolved, 81 characters", ns.line, "bitmask loop", ns.lineBitmask),
    row("isSolved, nine spaced lines", ns.nineLines, "ours on 81 characters", ns.line),
    row("isSolved, Uint8Array", ns.bytes, "bitmask loop", ns.bytesBitmask),
    row("isSolved, nested arrays", ns.nested, "bitmask loop", ns.nestedBitmask),
    row("isSolved, flat array", ns.flat, "@algorithm.ts/sudoku", ns.peer),
    row("validate, solved", ns.validate, "a Set for each house", ns.sets),
    row("validate, one typo", ns.validateTypo, "a Set for each house, solved", ns.sets),
  ]);
}

export function benchBatch() {
  const items = 5 * GRIDS;
  const packed = Uint8Array.from(range(5).flatMap(() => grids.flat()));
  const memory = new Uint8Array(new WebAssembly.Memory({ initial: 1 }).buffer);
  const pieceBytes = 384 * 81;
  let verdicts;
  const ns = race(
    {
      batch: () => (verdicts = isSolvedBatch(packed)).length,
      bitmask() {
        let count = 0;
        for (let start = 0; start < packed.length; start += 81)
          count += bitmaskOnBytes(packed, start);
        return count;
      },
      copy() {
        for (let start = 0; start < packed.length; start += pieceBytes) {
          memory.set(packed.subarray(start, start + pieceBytes));
        }
        return items;
      },
    },
    { items, rounds: 60 },
  );
  if (verdicts.includes(0)) throw new Error("isSolvedBatch gave a wrong answer");
  printTable(`${items} packed grids a call`, [
    ["", "ns a grid", "time"],
    ["isSolvedBatch, copies included", ns.batch, times(1)],
    ["bitmask loop", ns.bitmask, times(ns.bitmask / ns.batch)],
    ["the copy into wasm memory alone", ns.copy, `1/${times(ns.batch / ns.copy).slice(0, -1)}`],
  ]);
}
