import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { checkAll, findMistakes, isSolved, validate } from "sudoku-validator-wasm";
import * as small from "sudoku-validator-wasm/check";
import { CLI, file, folder, run } from "../support/command.js";
import { PUZZLE, SOLVED, changed } from "../support/grids.js";

const OTHER = SOLVED.replace(/[12]/g, (digit) => `${3 - digit}`);
const EMPTY = ".".repeat(81);
const FILE = [
  "id,model,puzzle,gold,reply",
  `1,b,${PUZZLE},${SOLVED},${SOLVED}`,
  `2,a,${PUZZLE},${SOLVED},${changed(SOLVED, 2, "1")}`,
  `3,b,${PUZZLE},${SOLVED},I give up.`,
  `4,a,${EMPTY},${SOLVED},${OTHER}`,
].join("\n");

test("scores count answers and cells for each group, and the roles are said", async () => {
  const cells = [];
  const { scores, fields } = await checkAll(FILE, {
    score: true,
    fields: { answer: "reply", group: "model" },
    onRecord: (report) => cells.push(report.cells?.right),
  });
  assert.deepEqual(fields, { puzzle: "puzzle", answer: "reply", reference: "gold", id: "id" });
  assert.deepEqual(cells, [51, 50, 0, undefined]);
  assert.deepEqual(
    scores.map(({ counts, ...score }) => ({ ...score, unreadable: counts.unreadable })),
    [
      { group: "b", records: 2, passed: 1, cells: { right: 51, of: 102 }, unreadable: 1 },
      { group: "a", records: 2, passed: 1, cells: { right: 50, of: 51 }, unreadable: 0 },
    ],
  );
  const plain = await checkAll(SOLVED, { score: true });
  assert.deepEqual([plain.fields, plain.scores[0].group], [undefined, null]);
});

test("a field can be named as the reference, or ignored", async () => {
  const passed = async (fields) => (await checkAll(FILE, { fields })).passed;
  assert.equal(await passed({}), 0);
  assert.equal(await passed({ reference: "gold" }), 2);
  assert.equal(await passed({ ignore: ["gold"] }), 2);
  assert.equal(await passed({ answer: "reply", ignore: ["puzzle"] }), 1);
  assert.equal(await passed({ answer: "reply", reference: "silver" }), 0);
  await assert.rejects(checkAll(FILE, { fields: { ignore: "gold" } }), TypeError);
});

test("the solution option binds a grid that has no puzzle", () => {
  for (const entry of [{ isSolved, validate }, small]) {
    assert.equal(entry.isSolved(SOLVED, { solution: SOLVED }), true);
    assert.equal(entry.isSolved(OTHER, { solution: SOLVED }), false);
    assert.equal(entry.isSolved(OTHER, { solution: SOLVED, puzzle: EMPTY }), true);
    assert.equal(entry.validate(OTHER, { solution: SOLVED }).violations[0].kind, "stored-solution");
    assert.match(entry.validate(SOLVED, { solution: PUZZLE }).error.message, /unfinished/);
  }
  assert.equal(validate(SOLVED, { solution: SOLVED.slice(1) }).error.input, "solution");
  assert.equal(findMistakes(OTHER, { solution: SOLVED }).fixes.length, 18);
});

test("--by prints a table over all the files, and passes whatever the score", () => {
  const path = file("graded.csv", FILE);
  const { status, stdout, stderr } = run(["--by", "model", "--answer-field", "reply", path, path]);
  assert.equal(status, 0);
  assert.equal(
    stdout,
    "model  records  passed  share  unreadable  cells right\n" +
      "b            4       2  50.0%           2        50.0%\n" +
      "a            4       2  50.0%           0        98.0%\n",
  );
  assert.match(stderr, /^graded.csv: Fields: puzzle "puzzle", answer "reply", id "id", reference/);
  const json = run(["--score", "--json", "--answer-field", "reply", path]);
  assert.deepEqual(JSON.parse(json.stdout).cells, { right: 101, of: 153 });
});

test("--score fails if the file cannot be graded", () => {
  for (const [flags, input, cause] of [
    [[], FILE, /--answer-field/],
    [["--answer-field", "reply", "--by", "team"], FILE, /no field "team"/],
    [[], "", /empty/],
  ]) {
    const { status, stderr } = run(["--score", ...flags], input);
    assert.equal(status, 2);
    assert.match(stderr, cause);
  }
});

test("a file that is also the output is refused", () => {
  const path = file("loop.txt", `${SOLVED}\n`);
  const line = `"${process.execPath}" "${CLI}" --json ${path} >> ${path}`;
  const { status, stderr } = spawnSync("sh", ["-c", line], { cwd: folder, encoding: "utf8" });
  assert.deepEqual([status, stderr], [2, "loop.txt: This file is also the output.\n"]);
  assert.equal(readFileSync(join(folder, path), "utf8"), `${SOLVED}\n`);
});

test("a title that a spreadsheet would take for a date stays text", () => {
  const { stdout } = run(["--report"], `Mar 1\n${PUZZLE}\nMarathon\n${PUZZLE}\n`);
  assert.match(stdout, /,'Mar 1,.*\n.*,Marathon,/);
});
