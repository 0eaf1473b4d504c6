import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { range, seeded } from "../support/grids.js";
import { printTable, race, times } from "./measure.js";
import { makePuzzle } from "./search.js";

const PUZZLES = 25_000;

export function benchVetting() {
  const below = seeded(3);
  const input = range(PUZZLES)
    .map(() => makePuzzle(32, below).join(""))
    .join("\n");
  const command = (flag) => () => {
    const stdio = ["pipe", "ignore", "inherit"];
    assert.equal(spawnSync(process.execPath, ["dist/cli.cjs", flag], { input, stdio }).status, 0);
    return PUZZLES;
  };
  const { unique, report } = race(
    { unique: command("--unique"), report: command("--report") },
    { items: PUZZLES, rounds: 3 },
  );
  printTable("Puzzles of 32 clues, as a whole process", [
    ["", "--unique, µs each", "--report, µs each", "time"],
    [`${PUZZLES} puzzles`, unique / 1000, report / 1000, times(report / unique)],
  ]);
}
