import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { validate } from "sudoku-validator-wasm";
import { CONTAINERS } from "../support/data-sets.js";
import {
  PUZZLE,
  SOLVED,
  randomSolution,
  range,
  rowsOf,
  seeded,
  spacedText,
  withHoles,
} from "../support/grids.js";
import { listStatuses } from "../support/outline.js";

describe("the reader's cases", () => {
  for (const part of readFileSync("tests/reader.cases", "utf8").split(/^=== /m).slice(1)) {
    const [, name, expected, answer, text] = /^(.*?) \| (.*?) \| ?(.*?)\n(.*)$/s.exec(part);
    test(name, async () => {
      assert.equal(
        (await listStatuses(text, { fields: answer ? { answer } : {} })).join(" "),
        expected,
      );
    });
  }
});

test("a grid that is lost says how", () => {
  for (const text of ["1.54E+80", "puzzle;solution\n5,3E+80;5,35E+80", `${PUZZLE},5.35E+80`])
    assert.match(validate(text).error.message, /spreadsheet has rounded/, text);
  assert.match(validate("3x3::k:3841:3841").error.message, /notation of JSudoku/);
  assert.match(validate(`${SOLVED}\nGave up\n${SOLVED}`).error.message, /start it with #/);
});

const FORMS = [
  (cells) => cells.join(""),
  spacedText,
  (cells) => JSON.stringify(rowsOf(cells)),
  (cells) => spacedText(cells).replaceAll(" ", ""),
];

/** Each turns a right answer into text that may not pass. */
const SPOILERS = [
  (cells, write, below) => write(cells.with(below(81), 0)),
  (cells, write, below) => {
    const cell = below(81);
    return write(cells.with(cell, (cells[cell] % 9) + 1));
  },
  (cells, write, below) => write(cells).slice(0, 8 + below(70)),
  (cells, write, below) => ["No solution found", "kein Ergebnis", "解なし", "?"][below(4)],
];
/** These keep the rules, or hold the right answer too, so only a puzzle or a reply shows them. */
const SPOILERS_OF_REPLIES = [
  (cells, write) => write(cells.map((value) => (value % 9) + 1)),
  (cells, write) => `${write(cells)}\nOr rather:\n${write(cells.with(0, cells[1]))}`,
  (cells, write) =>
    `<answer>${write(cells)}</answer> <answer> now\n${write(cells.with(0, cells[1]))}`,
];

const LISTS = {
  "one under another": (answers) => answers.join("\n"),
  "with blank lines": (answers) => answers.join("\n\n"),
  "with comments": (answers) => answers.map((text, at) => `# Grid ${at}\n${text}\n`).join(""),
};

describe("a whole file passes, and one with a spoilt answer does not", () => {
  const ROWS = 6;
  const NAMES = [
    ["puzzle", "answer"],
    ["input", "output"],
    ["sudoku", "response"],
    ["rätsel", "prediction"],
  ];

  async function check(spoilers, toText) {
    const below = seeded(20);
    for (let round = 0; round < 28; round++) {
      const write = FORMS[below(FORMS.length)];
      const solutions = range(ROWS).map(() => randomSolution(below));
      const puzzles = solutions.map((cells) => write(withHoles(cells, 45, below)));
      const answers = solutions.map((cells) => write(cells));
      const at = 1 + below(ROWS - 2);
      const spoilt = answers.with(
        at,
        spoilers[round % spoilers.length](solutions[at], write, below),
      );
      const names = NAMES[below(NAMES.length)];
      const fields = below(2) ? { answer: names[1] } : {};
      const [whole, broken] = [answers, spoilt].map((texts) => toText(texts, puzzles, names));
      assert.deepEqual(
        await listStatuses(whole, { fields }),
        Array(ROWS).fill("solved"),
        String(whole),
      );
      const statuses = await listStatuses(broken, { fields });
      const passes = statuses.filter((status) => status === "solved").length;
      assert.ok(passes < ROWS && passes < statuses.length, String(broken));
    }
  }

  for (const [name, toText] of Object.entries(LISTS)) test(name, () => check(SPOILERS, toText));
  for (const [name, toText] of Object.entries(CONTAINERS)) {
    test(name, () =>
      check([...SPOILERS, ...SPOILERS_OF_REPLIES], (answers, puzzles, [puzzle, answer]) =>
        toText(answers.map((text, id) => ({ id: `${id}`, [puzzle]: puzzles[id], [answer]: text }))),
      ),
    );
  }
});
