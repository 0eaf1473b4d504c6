import assert from "node:assert/strict";
import { test } from "node:test";
import {
  analyze,
  candidates,
  countSolutions,
  findMistakes,
  parse,
  validate,
} from "sudoku-validator-wasm";
import * as small from "sudoku-validator-wasm/check";
import { run } from "../support/command.js";
import {
  PUZZLE,
  SOLVED,
  cellsOf,
  randomSolution,
  range,
  rowsOf,
  seeded,
  spacedText,
  withHoles,
} from "../support/grids.js";

/** `cells` with their candidates, in which a cell that has only one is filled. */
function withMarks(cells) {
  const lists = candidates(cells).candidates;
  return {
    cells: cells.map((value, cell) => (lists[cell]?.length === 1 ? lists[cell][0] : value)),
    marks: lists.map((list) => (list?.length > 1 ? list : null)),
  };
}

const wordsOf = ({ cells, marks }) =>
  cells.map((value, cell) => marks[cell]?.join("") ?? `${value}`);
const plain = (grid) => spacedText(wordsOf(grid));

function framed(grid, corner = "+") {
  const rows = rowsOf(wordsOf(grid));
  const widths = range(9).map((column) => Math.max(...rows.map((row) => row[column].length)) + 1);
  const lines = rows.map(
    (row) =>
      `${row.map((word, i) => `${i % 3 ? "" : "| "}${word.padEnd(widths[i] + 1)}`).join("")}|`,
  );
  const divider = lines[0].replace(/[^|]/g, "-").replaceAll("|", corner);
  return [
    divider,
    ...lines.flatMap((line, row) => (row % 3 === 2 ? [line, divider] : [line])),
  ].join("\n");
}

const longLine = (grid) =>
  wordsOf(grid)
    .map((word) =>
      range(9)
        .map((i) => (word.includes(i + 1) ? i + 1 : "."))
        .join(""),
    )
    .join("");

const MARKED = withMarks(cellsOf(PUZZLE));
const readingOf = ({ grid, puzzle, marks, error }) => ({
  cells: grid?.cells,
  marks,
  ...(puzzle && { puzzle: puzzle.cells }),
  ...error,
});
const without = (cell, value) => ({
  ...MARKED,
  marks: MARKED.marks.with(
    cell,
    MARKED.marks[cell].filter((v) => v !== value),
  ),
});

test("marks are read from a frame, from plain rows and from a long line", () => {
  const below = seeded(8);
  for (let round = 0; round < 300; round++) {
    const grid = withMarks(withHoles(randomSolution(below), 42 + below(25), below));
    for (const text of [
      framed(grid),
      `Stuck here:\r\n${framed(grid, "*")}\nThanks!`,
      framed(grid, "."),
      plain(grid),
      plain(grid).replaceAll(" ", "\t"),
      plain(grid).replaceAll(" ", ","),
      longLine(grid),
      longLine(grid).replaceAll(".", "0"),
    ]) {
      assert.deepEqual(readingOf(validate(text)), grid, text);
    }
  }
  assert.deepEqual(validate("1 234 34 24\n34 34 1 2\n2 1 34 34\n34 34 2 1").marks.slice(0, 3), [
    null,
    [2, 3, 4],
    [3, 4],
  ]);
});

test("an .sdx file tells the player's digits from the givens", () => {
  const below = seeded(9);
  for (let round = 0; round < 300; round++) {
    const solution = randomSolution(below);
    const grid = withMarks(withHoles(solution, below(55), below));
    const puzzle = withHoles(grid.cells, 40, below);
    const words = wordsOf(grid).map((word, cell) =>
      grid.cells[cell] !== puzzle[cell] ? `u${word}` : word,
    );
    const marks = grid.marks.some(Boolean) ? grid.marks : undefined;
    assert.deepEqual(
      readingOf(validate(`${spacedText(words)}\n`)),
      { cells: grid.cells, marks, puzzle },
      spacedText(words),
    );
  }
});

test("a HoDoKu line lists the candidates that were removed", () => {
  const { grid, puzzle, marks } = validate(`:0100:4:53+4${PUZZLE.slice(3)}:214 616::`);
  assert.deepEqual([grid.cells[2], puzzle.cells[2], marks[3], marks[5]], [4, 0, [6], [2, 8]]);
  assert.deepEqual(findMistakes(`:0000:x:${PUZZLE}:113 213 413::`).lostMarks, [
    { cell: 2, value: 4 },
  ]);
  assert.equal(validate(`:0000:x:${PUZZLE}:::`).marks, undefined);
  assert.equal(validate(`:0000:x:${PUZZLE}:21::`).error.code, "pencil-marks");
});

test("OpenSudoku's saved games are read in each version", () => {
  const bits = (marks) => (marks ?? []).reduce((set, value) => set | (1 << (value - 1)), 0);
  const middles = [
    (m) => (m ? `${m.join()},` : "-"),
    bits,
    bits,
    (m) => `0|${bits(m)}`,
    (m) => `${bits(m)}|0|3`,
  ];
  middles.forEach((middle, i) => {
    const data = MARKED.cells
      .map((value, cell) => `${value}|${middle(MARKED.marks[cell])}|${+(PUZZLE[cell] === ".")}|`)
      .join("");
    const xml = (text) =>
      `<opensudoku version="2"><game data="version: ${i + 1}&#10;${text}"/></opensudoku>`;
    assert.deepEqual(readingOf(validate(xml(data))), { ...MARKED, puzzle: cellsOf(PUZZLE) });
    assert.match(validate(xml(data.slice(0, -9))).error.message, /cut short/);
  });
});

test("a grid followed by the same grid with marks is a pair", () => {
  const puzzle = spacedText(cellsOf(PUZZLE));
  for (const parts of [[puzzle], [puzzle, spacedText(MARKED.cells)]]) {
    assert.deepEqual(readingOf(validate([...parts, framed(MARKED)].join("\n\n"))), {
      ...MARKED,
      puzzle: cellsOf(PUZZLE),
    });
  }
  assert.equal(parse(`${"9".padEnd(81, ".")}\n\n${framed(MARKED)}`).length, 2);
});

test("a stray number stays an error", () => {
  const words = [...SOLVED];
  for (const [cell, word] of [
    [0, "12"],
    [10, "34"],
    [20, "56"],
  ]) {
    words[cell] = word;
    assert.equal(validate(spacedText(words)).error.cell, 0);
  }
  assert.equal(validate(spacedText(words.with(30, "21"))).status, "unreadable");
  assert.equal(validate(longLine(MARKED).replace(".", "7")).error.code, "pencil-marks");
});

test("findMistakes names a mark that was wrongly removed, whatever the status", () => {
  assert.deepEqual(findMistakes(framed(MARKED)).lostMarks, []);
  const text = framed(without(2, 4));
  const { status, lostMarks } = findMistakes(text);
  assert.deepEqual([status, lostMarks], ["none", [{ cell: 2, value: 4 }]]);
  const wrong = findMistakes(text.replace("5", "1"), { puzzle: PUZZLE });
  assert.deepEqual([wrong.status, wrong.lostMarks], ["found", lostMarks]);
  assert.match(run([], text).stderr, /The marks of r1c3 lack its true value, 4\./);
  assert.equal("lostMarks" in findMistakes(PUZZLE), false);
});

test("marks bind a search only where there is no puzzle", () => {
  const text = framed(without(2, 4));
  assert.equal(analyze(text).status, "unsolvable");
  assert.equal(analyze(text, { puzzle: PUZZLE }).status, "unique");
  const below = seeded(1);
  const solution = cellsOf(SOLVED);
  const sukaku = {
    cells: solution.map(() => 0),
    marks: solution.map((value) => [value, 1 + ((value + below(8)) % 9)].sort()),
  };
  assert.deepEqual(analyze(longLine(sukaku)).solution.cells, solution);
  assert.equal(countSolutions(longLine(sukaku)).count, 1);
  assert.equal(run(["--unique"], longLine(sukaku)).stdout, "true\n");
});

test("the marks of a puzzle bind its answer", () => {
  assert.equal(validate(SOLVED, { puzzle: framed(MARKED) }).status, "solved");
  const [fault] = validate(`${longLine(without(10, 7))} ${SOLVED}`).violations;
  assert.equal(fault.message, "The clue at r2c2 has 7; it allows only 2 and 4.");
});

test("a frame may hold every mark, and u1 may be a row's name", () => {
  const open = { cells: Array(81).fill(0), marks: Array(81).fill(range(9).map((i) => i + 1)) };
  assert.deepEqual(readingOf(validate(framed(open))), open);
  for (const gap of ["", " "]) {
    const rows = rowsOf([...SOLVED]).map((row, i) => `u${i + 1} ${row.join(gap)}`);
    assert.equal(validate(rows.join("\n")).status, "solved");
  }
});

test("marks can be given as data, and mean what they do in text", () => {
  const text = "1 24 3 24\n34 13 1 2\n2 1 34 34\n4 3 2 1";
  const { grid, marks } = validate(text);
  for (const call of [validate, analyze, findMistakes]) {
    assert.deepEqual(call({ ...grid, marks }), call(text));
    assert.deepEqual(call({ ...grid, cells: grid.cells.map(String), marks }), call(text));
  }
  assert.deepEqual(small.validate({ ...grid, marks }), validate(text));
  const answer = "1234341221434321";
  assert.deepEqual(
    validate(answer, { puzzle: { ...grid, marks } }),
    validate(answer, { puzzle: text }),
  );
  assert.throws(() => small.validate(answer, { puzzle: { ...grid, marks } }), /main entry/);
});

test("as data, an empty list has no mark left, and a filled cell's marks are ignored", () => {
  const cells = cellsOf("1.3...12.1..4..1");
  const withMarks = (cell, values) => ({ size: 4, cells, marks: Array(16).with(cell, values) });
  assert.equal("marks" in validate(withMarks(0, [2, 3])), false);
  assert.deepEqual(validate(withMarks(1, Uint8Array.of(4, 2, 2))).marks[1], [2, 4]);
  assert.deepEqual(findMistakes(withMarks(1, [])).lostMarks, [{ cell: 1, value: 2 }]);
  for (const values of [[0], [5], [1.5], ["2"], [null], 2, "24", new Set([2])]) {
    const { error } = validate(withMarks(1, values));
    assert.deepEqual([error.code, error.cell], ["pencil-marks", 1]);
  }
  assert.equal(validate({ size: 4, cells, marks: [[1]] }).error.code, "pencil-marks");
  assert.equal(validate({ size: 4, cells, marks: { length: 2 ** 40 } }).error.code, "pencil-marks");
  assert.equal(validate({ size: 4, cells, marks: "12" }).error.code, "wrong-type");
});
