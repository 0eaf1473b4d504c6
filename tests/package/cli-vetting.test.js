// `--answers` and `--report`.
import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { file, run } from "../support/command.js";
import { PUZZLE, SOLVED, changed } from "../support/grids.js";

const reversed = (line) => [...line].reverse().join("");
const lines = (...grids) => `${grids.join("\n")}\n`;
const puzzles = file("puzzles.txt", lines("Monday", PUZZLE, "Tuesday", reversed(PUZZLE)));
const HEADER =
  "file,index,line,id,title,status,hasAnswer,clues,minimal,symmetry,duplicateOf,duplicateFile,message";

test("--answers takes a file, packed or not, or standard input", () => {
  const answers = lines(SOLVED, reversed(SOLVED));
  const passed = { status: 0, stdout: "true\ntrue\n", stderr: "" };
  assert.deepEqual(run([puzzles, "--answers", file("key.gz", gzipSync(answers))]), passed);
  assert.deepEqual(run([puzzles, "--answers", "-"], answers), passed);
});

test("a fault is placed in the file that has it, with status 2", () => {
  for (const [answers, fault] of [
    [lines(SOLVED), "puzzles.txt:4: This puzzle has no answer: the answers end after 1."],
    [
      lines(SOLVED, reversed(SOLVED), SOLVED),
      "key.txt:3: In the answers: This answer has no puzzle: the puzzles end after 2.",
    ],
    [
      lines(SOLVED, SOLVED.slice(1)),
      "key.txt:2: In the answers: The grid has 80 cells; a 9×9 grid needs 81.",
    ],
  ]) {
    const { status, stderr } = run([puzzles, "--answers", file("key.txt", answers)]);
    assert.deepEqual([status, stderr], [2, `${fault}\n`]);
  }
  assert.deepEqual(run([puzzles, "--answers", "none.txt"]), {
    status: 2,
    stdout: "",
    stderr: "none.txt: No such file.\n",
  });
});

test("--answers has one file of puzzles, and no --puzzle", () => {
  for (const args of [[puzzles, puzzles], [puzzles, "--puzzle", puzzles], []]) {
    const { status, stderr } = run(["--answers", "-", ...args]);
    assert.equal(status, 2);
    assert.match(stderr, /--answers.*--help/);
  }
});

test("--unique says once that it took full grids for puzzles", () => {
  const full = file("full.txt", lines(SOLVED, SOLVED));
  const { status, stderr } = run(["--unique", full, full]);
  assert.equal(status, 0);
  assert.match(stderr, /^full.txt:1: This grid is full.*--answers\.\n$/);
});

test("--report is CSV, in which a duplicate fails nothing and may be in an earlier file", () => {
  const more = file("more.txt", lines(PUZZLE, SOLVED));
  assert.deepEqual(run(["--report", puzzles, more]), {
    status: 0,
    stdout: lines(
      HEADER,
      "puzzles.txt,0,2,,Monday,unique,false,30,false,half-turn,,,",
      "puzzles.txt,1,4,,Tuesday,unique,false,30,false,half-turn,0,,",
      "more.txt,0,1,,,unique,true,30,false,half-turn,0,puzzles.txt,",
    ),
    stderr: "",
  });
  assert.equal(
    run(["--report", "--summary", puzzles]).stderr,
    "puzzles.txt:4: The same puzzle as line 2.\n",
  );
});

test("a title stays text in a spreadsheet", () => {
  for (const [title, cell] of [
    ["=1+1", "'=1+1"],
    ["@A1", "'@A1"],
    [" -2+3", "'-2+3"],
    ["007", "'007"],
    ["1/2", "'1/2"],
    ['a "b"; c', '"a ""b""; c"'],
  ]) {
    const { stdout } = run(["--report"], JSON.stringify([{ title, puzzle: PUZZLE }]));
    assert.equal(stdout.split("\n")[1], `stdin,0,1,,${cell},unique,false,30,false,half-turn,,,`);
  }
});

test("--report --json has the usual fields and the report's", () => {
  const { status, stdout } = run(
    ["--report", "--json"],
    lines("Monday", PUZZLE, changed(SOLVED, 2, "1")),
  );
  const { file: name, title, clues, minimal, symmetry, fixes } = JSON.parse(stdout);
  assert.deepEqual(
    [status, name, title, clues, minimal, symmetry, fixes],
    [1, "stdin", "Monday", 30, false, ["half-turn"], [{ cell: 2, from: 1, to: 4 }]],
  );
});
