// This build beside another checkout's, such as that of the last release.
import assert from "node:assert/strict";
import { basename, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { randomSolution, range, rowsOf, seeded, spacedText, withHoles } from "../support/grids.js";
import { makeKiller } from "../support/killers.js";
import { DIST, commandIn, measure } from "./files.js";
import { LAYOUTS } from "./layouts.js";
import { printTable, race, times } from "./measure.js";
import { ownLists, readList } from "./search.js";
import { firstCall, medianStartUps } from "./weight.js";

const entryIn = (dist) => pathToFileURL(resolve(dist, "index.js")).href;
const flatten = (text) => Buffer.from(text).toString();
const lineOf = (cells) => flatten(cells.join(""));
const row = (name, ours, theirs) => [name, ours, theirs, times(ours / theirs)];

/** For each name, its items and an expression of `item` and `library` that must be true. */
function listCalls(paths) {
  const below = seeded(1);
  const grids = range(2000).map(() => randomSolution(below));
  const typos = grids.map((grid) => rowsOf(grid.with(80, (grid[80] % 9) + 1)));
  const pairs = grids.map((grid) => [lineOf(grid), lineOf(withHoles(grid, 50, below))]);
  const killers = range(40).map(() => makeKiller(below, 4));
  const lists = paths.length > 0 ? paths.map(readList) : ownLists();
  const isSolved = "library.isSolved(item)";
  return [
    ["isSolved, 81 characters", grids.map(lineOf), isSolved],
    ["isSolved, nine spaced lines", grids.map((grid) => flatten(spacedText(grid))), isSolved],
    ["isSolved, Uint8Array", grids.map((grid) => Uint8Array.from(grid)), isSolved],
    ["isSolved, nested arrays", grids.map(rowsOf), isSolved],
    ["isSolved with a puzzle", pairs, "library.isSolved(item[0], { puzzle: item[1] })"],
    [
      "isSolvedBatch, 2,000 grids",
      Array(20).fill(Uint8Array.from(grids.flat())),
      "library.isSolvedBatch(item)[1999]",
    ],
    ["validate, solved", grids.map(rowsOf), 'library.validate(item).status === "solved"'],
    ["validate, one typo", typos, "library.validate(item).violations.length === 3"],
    ...lists.map(([name, puzzles]) => [
      `analyze, ${name}`,
      puzzles.slice(0, 5000).map(lineOf),
      'library.analyze(item).status !== "undecided"',
    ]),
    [
      "analyze, killers",
      killers,
      'library.analyze(".".repeat(81), { rules: item.rules }).status === "unique"',
    ],
  ];
}

/** Each library gets a loop of its own, so that V8 optimises neither for the other. */
function raceCall([name, items, test], libraries) {
  const contenders = libraries.map((library, index) => {
    const loop = `let right = 0; for (const item of items) if (${test}) right++; return right; // ${index}`;
    return new Function("library", "items", loop).bind(null, library, items);
  });
  const ns = race(contenders, { items: items.length });
  return row(name, ns[0], ns[1]);
}

async function raceRecords(libraries) {
  const below = seeded(2);
  const text = range(2000)
    .map(() => `${randomSolution(below).join("")}\n`)
    .join("")
    .repeat(10);
  const best = libraries.map(() => Infinity);
  for (let round = 0; round < 15; round++) {
    for (const [index, library] of libraries.entries()) {
      let reports = 0;
      const start = performance.now();
      const { passed } = await library.checkAll(text, { onRecord: () => void reports++ });
      best[index] = Math.min(best[index], (1e6 * (performance.now() - start)) / passed);
      assert.equal(reports, 20_000);
    }
  }
  return row("onRecord, solved", ...best);
}

export async function benchBeside(checkout, lists) {
  const dists = [DIST, resolve(checkout, "dist")];
  const libraries = await Promise.all(dists.map((dist) => import(entryIn(dist))));
  const header = (unit) => ["", `ours, ${unit}`, basename(resolve(checkout)), "time"];
  printTable("One call", [
    header("ns"),
    ...listCalls(lists).map((call) => raceCall(call, libraries)),
    await raceRecords(libraries),
  ]);
  printTable("Import to the first result", [
    header("ms"),
    ...["isSolved", "validate"].map((name) =>
      row(name, ...medianStartUps(dists.map((dist) => firstCall(entryIn(dist), name)))),
    ),
  ]);
  printTable("sudoku-validator --summary on 500,000 records", [
    header("ms"),
    ...Object.keys(LAYOUTS).map((name) => {
      const [, , ours, , theirs] = measure(name, 500_000, 3, (path) => [
        ...commandIn(dists[1]),
        path,
      ]);
      return row(name, ours, theirs);
    }),
  ]);
}
