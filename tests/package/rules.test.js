import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  analyze,
  candidates,
  checkAll,
  countSolutions,
  explain,
  findMistakes,
  isSolved,
  parse,
  validate,
} from "sudoku-validator-wasm";
import { file, run } from "../support/command.js";
import { SOLVED, cellsOf, changed, range, seeded } from "../support/grids.js";
import { makeKiller } from "../support/killers.js";
import { TYPES } from "../support/naive-rules.js";
import { randomRule } from "../support/random-rules.js";

const EMPTY = ".".repeat(81);
const ROW = range(9);
const cage = (cells, sum) => ({ type: "cage", cells, sum });
const faultsIn = (start, ...rules) =>
  validate(start.padEnd(81, "."), { rules }).violations.filter(({ kind }) => kind === "rule");

test("a broken rule has its index, its type, its cells and a sentence", () => {
  assert.deepEqual(faultsIn("98", { type: "anti-king" }, cage(["r1c1", "R1C2"], 15)), [
    {
      kind: "rule",
      rule: 1,
      type: "cage",
      cells: [0, 1],
      message: "The cage at r1c1 adds up to 17; it needs 15.",
      template: "The cage at r{gridRow}c{gridColumn} adds up to {actual}; it needs {expected}.",
      gridRow: 1,
      gridColumn: 1,
      actual: 17,
      expected: 15,
    },
  ]);
});

// prettier-ignore
for (const [start, rule, cells, message] of [
  ["98", cage([0, 1, 2], 15), [0, 1, 2], "The cage at r1c1 already adds up to 17, with 1 cell to fill; it needs 15."],
  ["5", cage([0, 1], 10), [0, 1], "The cage at r1c1 adds up to 5 so far, and 1 more cell cannot make that 10."],
  ["", cage([0, 1], 18), [0, 1], "The cage at r1c1 cannot add up to 18 in 2 cells."],
  ["5............5", cage([0, 13], 10), [0, 13], "The cage at r1c1 has 5 at r1c1 and 5 at r2c5; no value may repeat in it."],
  ["1.5.3", { type: "thermo", cells: [0, 1, 2, 3, 4] }, [2, 4], "The thermometer at r1c1 has 5 at r1c3 and 3 at r1c5; its values must rise at each step from the bulb."],
  ["657", { type: "arrow", circle: [0], cells: [1, 2, 3] }, [1, 2, 3, 0], "The arrow at r1c1 is uneven: r1c2, r1c3 and r1c4 make at least 13, but r1c1 is 6; its shaft must add up to its circle."],
  ["12.35", { type: "zipper", cells: [0, 1, 2, 3, 4] }, [1, 3, 0, 4], "The zipper at r1c1 is uneven: r1c2 and r1c4 make 5, but r1c1 and r1c5 make 6; cells equally far from its middle must make the same sum."],
  ["5", { type: "whisper", cells: [0, 1] }, [0], "The whisper line at r1c1 has 5; neighbours on it must differ by at least 5."],
  ["14", { type: "difference", cells: [0, 1] }, [0, 1], "The white dot at r1c1 has 1 at r1c1 and 4 at r1c2; they must differ by 1."],
  ["21349", { type: "sandwich", cells: ROW, sum: 0 }, ROW, "The sandwich at r1c1 adds up to 7; it needs 0."],
  ["1239", { type: "skyscraper", cells: ROW, count: 5 }, ROW, "The skyscraper clue at r1c1 sees 4 values; it needs 5."],
  ["3.2", { type: "indexer", cells: [0], along: "row" }, [0, 2], "The indexing clue at r1c1 has 3 at r1c1, which points along its row to r1c3; that cell must be 1."],
  ["..7..........7", { type: "anti-knight" }, [2, 13], "The grid has 7 at r1c3 and 7 at r2c5; cells a knight's move apart must differ."],
]) {
  test(message, () => {
    assert.deepEqual(faultsIn(start, rule).map((fault) => [fault.cells, fault.message]), [[cells, message]]);
  });
}

test("a sentence uses the grid's own symbols", () => {
  const { violations } = validate("DA..".padEnd(16, "."), {
    alphabet: "ABCD",
    rules: [{ type: "values", cells: [0], values: [1, 2] }],
  });
  assert.equal(violations[0].message, "The clue at r1c1 has D; it allows only A and B.");
});

test("candidates leave out what plainly breaks a rule, beside a fault too", () => {
  const first = (start, rule, count) =>
    candidates(start.padEnd(81, "."), { rules: [rule] }).candidates.slice(0, count);
  assert.deepEqual(first("", cage([0, 1], 4), 2), [
    [1, 3],
    [1, 3],
  ]);
  assert.deepEqual(first(".3", { type: "thermo", cells: [0, 1, 2] }, 3), [
    [1, 2],
    null,
    [4, 5, 6, 7, 8, 9],
  ]);
  assert.deepEqual(first("12.", { type: "whisper", cells: [0, 1, 2] }, 3), [null, null, [7, 8, 9]]);
});

test("a malformed rule is named, with its cause", () => {
  // prettier-ignore
  for (const [rule, error, cause] of [
    [null, TypeError, /must be an object/],
    [{ cells: [0] }, TypeError, /needs a name in "type"/],
    [{ type: "killer", cells: [0] }, TypeError, /unknown type "killer". The types are cage, /],
    [{ type: "cage", cells: [0], total: 3 }, TypeError, /unknown field "total". It takes cells and sum/],
    [{ type: "anti-king", cells: [] }, TypeError, /unknown field "cells"/],
    [{ type: "thermo" }, TypeError, /needs an array of indexes/],
    [{ type: "sum", cells: [0] }, TypeError, /needs a number in "sum"/],
    ...["3", null, NaN, () => 3, 3n, [3]].map((sum) => [cage([0], sum), TypeError, /needs a number in "sum"/]),
    [cage(["a1"]), TypeError, /names such as r1c2/],
    [cage(["5"]), TypeError, /names such as r1c2/],
    [{ type: "pairs", cells: [0, 1], allowed: [[1, 2, 3]] }, TypeError, /pairs such as/],
    [{ type: "indexer", cells: [0], along: "line" }, TypeError, /row, column or box/],
    [{ type: "ratio", cells: [0, 1, 2] }, RangeError, /has 3 cells; it needs 2/],
    [cage([]), RangeError, /has 0 cells; it needs at least 1/],
    [cage([4, 4]), RangeError, /holds cell 4 twice/],
    [cage([-1]), RangeError, /has -1 in "cells"/],
    [cage(["r0c1"]), RangeError, /r0c1, which is in no grid/],
    [cage([0], 1.5), RangeError, /1.5 in "sum", which is not a whole number/],
    [{ type: "values", cells: [0], values: [0] }, RangeError, /from 1 to 25/],
    [{ type: "clone", cells: [0, 1], twins: [2] }, RangeError, /2 cells, and 1 in its twins/],
    [{ type: "arrow", cells: [0], circle: [] }, RangeError, /0 in its circle/],
    [{ type: "sandwich", cells: ROW.map((cell) => cell + 1), sum: 5 }, RangeError, /whole row or column/],
  ]) {
    const check = () => validate(SOLVED, { rules: [{ type: "anti-king" }, rule] });
    assert.throws(check, { name: error.name, message: /^rules\[1\] / });
    assert.throws(check, { message: cause });
  }
  assert.throws(() => validate(SOLVED, { rules: cage([0]) }), TypeError);
  assert.equal(isSolved(SOLVED, { rules: [] }), true);
});

test("a rule that does not fit this grid makes it unreadable", () => {
  const regions = range(81).map((cell) => cell % 9);
  for (const [rule, message, options] of [
    [cage([81]), "rules[0] (cage) holds cell 81, which is outside a 9×9 grid."],
    [cage(["r1c10"]), "rules[0] (cage) holds r1c10, which is outside a 9×9 grid."],
    [cage([9, "r2c1"]), "rules[0] (cage) holds r2c1 twice."],
    [
      { type: "x-sum", cells: range(4), sum: 5 },
      "rules[0] (x-sum) is a line of 4 cells, but the grid is 9×9.",
    ],
    [
      { type: "disjoint-groups" },
      "rules[0] (disjoint-groups) needs boxes, and a jigsaw has none.",
      { regions },
    ],
  ]) {
    const { error } = validate(SOLVED, { rules: [rule], ...options });
    assert.deepEqual([error.code, error.message], ["size-mismatch", message]);
  }
  const statuses = parse(`1234341221434321\n\n${SOLVED}`, { rules: [cage([80])] });
  assert.deepEqual(
    statuses.map(({ status }) => status),
    ["unreadable", "ok"],
  );
});

test("a rule that nothing can satisfy is no error", () => {
  for (const rule of [
    cage([0, 1], 999_999_999),
    cage(range(81)),
    { type: "values", cells: [0], values: [] },
    { type: "arrow", circle: range(20), cells: [80] },
    { type: "ratio", cells: [0, 1], value: 999_999_999 },
    { type: "skyscraper", cells: ROW, count: 40 },
    { type: "sum", cells: range(81), sum: 404 },
  ]) {
    const { status, contradiction, contradictingRules } = explain(EMPTY, {
      rules: [{ type: "anti-king" }, rule],
    });
    assert.deepEqual([status, contradiction, contradictingRules], ["unsolvable", [], [1]]);
  }
});

test("a dot that is dropped from a contradiction still exempts its pair", () => {
  const rules = [
    { type: "non-consecutive" },
    { type: "difference", cells: [0, 1] },
    cage([0, 1], 5),
  ];
  assert.deepEqual(explain("12".padEnd(81, "."), { rules }).contradictingRules, [2]);
  assert.equal("contradictingRules" in explain("11".padEnd(81, ".")), false);
});

test("a killer's cages are its clues, so its mistakes are certain without a puzzle", () => {
  const { rules, solution } = makeKiller(seeded(1), 4);
  assert.deepEqual(analyze(EMPTY, { rules }).solution.cells, solution);
  const attempt = solution.map((value, cell) => (cell < 10 ? (value % 9) + 1 : 0));
  const { fixes, certain } = findMistakes(attempt, { rules });
  assert.deepEqual([fixes.map(({ to }) => to), certain], [solution.slice(0, 10), true]);
});

test("a great many rules get an answer or a clear refusal", () => {
  const below = seeded(3);
  const cells = cellsOf(SOLVED);
  const sums = range(1000)
    .map(() => randomRule("sum", 9, below))
    .map((rule) => ({ ...rule, sum: rule.cells.reduce((sum, cell) => sum + cells[cell], 0) }));
  assert.deepEqual(analyze(EMPTY, { rules: sums, timeoutMs: Infinity }).solution.cells, cells);
  const { error } = validate(SOLVED, { rules: Array(1000).fill({ type: "anti-knight" }) });
  assert.equal(error.code, "too-large");
  assert.match(error.message, /^The rules are too many or too long to check, from rules\[\d+\]/);
  assert.throws(() => validate(SOLVED, { rules: Array(1e5).fill(cage(ROW)) }), RangeError);
  const endless = { rules: [{ type: "thermo", cells: [0, 1] }], limit: Infinity, timeoutMs: 20 };
  assert.equal(countSolutions(EMPTY, endless).status, "undecided");
});

test("checkAll and the command keep the rules", async () => {
  const rules = [cage([0, 1], 8)];
  const swapped = SOLVED.replace(/[34]/g, (digit) => 7 - digit);
  const { counts } = await checkAll(`${SOLVED}\n${swapped}\n`, { rules });
  assert.deepEqual([counts.solved, counts.invalid], [1, 1]);

  const flags = ["--rules", file("rules.json", `\uFEFF${JSON.stringify(rules)}\r\n`)];
  assert.deepEqual(run(flags, `${SOLVED}\n${swapped}\n`), {
    status: 1,
    stdout: "true\nfalse\n",
    stderr: "stdin:2: The cage at r1c1 adds up to 9; it needs 8.\n",
  });
  assert.equal(run([...flags, "--unique"], changed(SOLVED, 0, ".")).stdout, "true\n");
  const more = ["--rules", file("more.json", '[{"type":"even","cells":["r1c1"]}]')];
  assert.equal(run([...more, ...flags], SOLVED).stdout, "false\n");
  for (const [text, cause] of [
    ["[{", /bad.json: It is not JSON/],
    ['[{"type":"x"}]', /bad.json: rules\[0\] has the unknown/],
  ]) {
    const { status, stderr } = run(["--rules", file("bad.json", text)], SOLVED);
    assert.equal(status, 2);
    assert.match(stderr, cause);
  }
});

test("the core, the TypeScript, the manual and the naive reading list the same types", () => {
  assert.throws(
    () => validate(SOLVED, { rules: [{ type: "" }] }),
    ({ message }) => message.endsWith(`The types are ${TYPES.join(", ")}.`),
  );
  const declared = /export type Rule<.*?\/\*\*/s.exec(readFileSync("dist/index.d.ts", "utf8"))[0];
  const names = Array.from(
    declared.replace(/along:.*/, "").matchAll(/"(.+?)"/g),
    ([, name]) => name,
  );
  assert.deepEqual(names.sort(), TYPES.toSorted());
  for (const type of TYPES)
    assert.ok(readFileSync("docs/rules.md", "utf8").includes(`\`${type}\``), type);
});
