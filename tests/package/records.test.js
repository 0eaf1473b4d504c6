// What a text holds beyond one 9×9: other sizes, pairs, many records, notes and limits.
import assert from "node:assert/strict";
import { test } from "node:test";
import { format, isSolved, parse, validate } from "sudoku-validator-wasm";
import { FORMS } from "../support/forms.js";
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

const outline = (text, options) =>
  parse(text, options).map(
    (record) => record.error?.code ?? `${record.puzzle ? "pair" : "grid"} on ${record.line}`,
  );
const noteCodes = (text) => validate(text).notes.map(({ code }) => code);

test("sizes 4 to 25 are read in numbers and in each alphabet, in either case", () => {
  const below = seeded(1);
  for (const box of [
    [2, 2],
    [2, 3],
    [2, 4],
    [3, 3],
    [2, 5],
    [3, 4],
    [4, 4],
    [4, 5],
    [5, 5],
  ]) {
    const size = box[0] * box[1];
    const alphabets = ["123456789ABCDEFGHIJKLMNOP", "ABCDEFGHIJKLMNOPQRSTUVWXY"];
    if (size === 16) alphabets.push("0123456789ABCDEF");
    for (let round = 0; round < 20; round++) {
      const cells = withHoles(randomSolution(below, box), round % 2 ? (size * size) / 4 : 0, below);
      const texts = [spacedText(cells), cells.join(","), JSON.stringify(rowsOf(cells))];
      for (const alphabet of alphabets.flatMap((symbols) => [symbols, symbols.toLowerCase()])) {
        const rows = rowsOf(cells.map((value) => alphabet[value - 1] ?? "."));
        texts.push(
          rows.flat().join(""),
          ...["", " ", ","].map((gap) => rows.map((row) => row.join(gap)).join("\n")),
        );
      }
      for (const text of texts) assert.deepEqual(validate(text).grid, { size, cells, box }, text);
    }
  }
});

test("0 in a 16×16 of symbols is empty beside a G or in bulk, and else a value", () => {
  const solution = randomSolution(seeded(2), [4, 4]);
  const write = (cells, symbols) => cells.map((value) => symbols[value]).join("");
  const oneHole = solution.with(0, 0);
  const noSixteens = solution.map((value) => (value > 13 ? 0 : value));
  assert.deepEqual(validate(write(oneHole, "0123456789ABCDEFG")).grid.cells, oneHole);
  assert.deepEqual(validate(write(noSixteens, "0123456789ABCDEFG")).grid.cells, noSixteens);
  assert.deepEqual(validate(write(oneHole, "x0123456789ABCDEF")).grid.cells, oneHole);
  assert.match(
    validate(write(solution.with(0, solution[1]), ".ABCDEFGHIJKLMNOP")).violations[0].message,
    /two [A-P]s/,
  );
});

test("lines of 16 are 4×4 grids, unless a symbol shows them to be rows", () => {
  const line = "1234341221434321";
  assert.deepEqual(
    outline(`${line}\n`.repeat(4)),
    range(4).map((i) => `grid on ${i + 1}`),
  );
  assert.deepEqual(outline(`${line}\n`.repeat(3) + line.replace("4", "9")), ["row-count"]);
  assert.equal(outline(`${line}\n`.repeat(16)).length, 16);
  assert.deepEqual(outline(`${line}\n`.repeat(16), { size: 16 }), ["grid on 1"]);
});

test("two grids on a line are a puzzle and its answer", () => {
  for (const text of [
    `${PUZZLE},${SOLVED}`,
    `${PUZZLE} ${SOLVED} # easy`,
    `507f1f77bcf86cd799439011,${PUZZLE},${SOLVED},0.012345678901234567`,
    `full_solution,Sudoku Puzzle\n${SOLVED},${PUZZLE}`,
    `7;${PUZZLE};${SOLVED.replace(/...(?!$)/g, "$& ")};2,5`,
    `id;quizzes;solutions;rating\n7;"${PUZZLE}";"${SOLVED}";2.5`,
    `solution,puzzle\r\n${SOLVED},${PUZZLE}\r\n`,
    `| Puzzle | Answer |\n|---|---|\n| ${PUZZLE} | ${SOLVED} |`,
    `${cellsOf(PUZZLE).join(" ")}\t${cellsOf(SOLVED).join(" ")}`,
    JSON.stringify({ solution: SOLVED, puzzle: PUZZLE }),
    JSON.stringify({ puzzle: rowsOf(cellsOf(PUZZLE)), solution: rowsOf(cellsOf(SOLVED)) }),
  ]) {
    const { status, puzzle } = validate(text);
    assert.deepEqual([status, puzzle?.cells], ["solved", cellsOf(PUZZLE)], text);
  }
});

test("each record of a data set is counted, whatever is wrong with it", () => {
  const pair = { puzzle: PUZZLE, solution: SOLVED };
  assert.deepEqual(outline(JSON.stringify([pair, pair])), ["pair on 1", "pair on 1"]);
  assert.deepEqual(outline(`id,answer\n1,${SOLVED}\n2,\n# a, comment\n#N/A,12345\n4,${SOLVED}`), [
    "grid on 2",
    "missing-grid",
    "missing-grid",
    "grid on 6",
  ]);
  assert.deepEqual(outline(`id,answer,a,b\n1,${SOLVED},,\n,,,\n2,${SOLVED},,`), [
    "grid on 2",
    "grid on 4",
  ]);
  const small = "1.3434122143432.,1234341221434321\n";
  assert.deepEqual(outline(small + small.replace("4", "5") + small), [
    "pair on 1",
    "out-of-range",
    "pair on 3",
  ]);
  const hex = format({ size: 16, cells: randomSolution(seeded(5), [4, 4]) }, { style: "line" });
  const slips = hex.replace("G", "R").replace("A", "S");
  const mixedCase = hex.slice(0, 128) + hex.slice(128).toLowerCase();
  assert.deepEqual(outline([hex, slips, mixedCase].join("\n")), [
    "grid on 1",
    "bad-symbol",
    "grid on 3",
  ]);
  assert.deepEqual(outline(`\x07Title\n${spacedText(cellsOf(SOLVED))}`), ["binary", "grid on 2"]);
  const { write } = FORMS.find(({ name }) => name === "Markdown, header is row 1");
  assert.deepEqual(outline(`${write(rowsOf(cellsOf(SOLVED)))}\n`.repeat(3)), [
    "grid on 1",
    "grid on 11",
    "grid on 21",
  ]);
});

test("small grids are read in a sentence, and with labels", () => {
  assert.ok(isSolved("The answer is 1234341221434321."));
  const rows = rowsOf(randomSolution(seeded(6), [2, 4]));
  assert.ok(isSolved([",1,2,3,4,5,6,7,8", ...rows.map((row, i) => `${i + 1},${row}`)].join("\n")));
});

test("only a whole text of an unfinished grid and then a full one is a pair", () => {
  assert.deepEqual(outline(`${PUZZLE}\n${SOLVED}`), ["pair on 1"]);
  assert.deepEqual(noteCodes(`${PUZZLE}\n${SOLVED}`), ["paired"]);
  assert.deepEqual(outline(`${SOLVED}\n${PUZZLE}`), ["grid on 1", "grid on 2"]);
  assert.equal(outline(`${PUZZLE}\n${SOLVED}\n${SOLVED}`).length, 3);
  assert.equal(outline(`${PUZZLE} ${SOLVED} ${SOLVED}`).length, 3);
  assert.deepEqual(validate(`${SOLVED}\n\n${SOLVED}`).error, {
    code: "several-records",
    message: "A second grid starts on line 3. Check one at a time, or check them as a list.",
    template: "A second grid starts on line {first}. Check one at a time, or check them as a list.",
    first: 3,
    input: "grid",
    line: 3,
    column: 1,
  });
});

test("grids in any form follow each other, and a bad one does not disturb the next", () => {
  const below = seeded(3);
  for (const { name, write } of FORMS.filter((form) => !form.name.startsWith("UTF-16"))) {
    const grids = range(3).map(() => withHoles(randomSolution(below), 40, below));
    const texts = grids.map((cells) => write(rowsOf(cells)));
    const read = (parts) => parse(parts.join("\n\n")).map((record) => record.grid?.cells);
    assert.deepEqual(read(texts), grids, name);
    // With the same gap between rows as between grids, nothing shows where one ends.
    if (name === "blank lines between rows") continue;
    const around = read(texts.with(1, write(rowsOf(grids[1]).slice(0, 7))));
    assert.deepEqual([around[0], around[1], around.at(-1)], [grids[0], undefined, grids[2]], name);
  }
});

test("what was inferred or skipped is noted", () => {
  const tall = { size: 6, cells: randomSolution(seeded(4), [3, 2]), box: [3, 2] };
  assert.deepEqual(noteCodes(format(tall, { style: "frame" })), ["box-from-frame"]);
  assert.deepEqual(noteCodes("1\t\t3\n3\t4\t1\t2\n2\n\t3"), ["padded-rows"]);
  assert.deepEqual(noteCodes("A B C D\n1 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 1"), ["skipped-labels"]);
  assert.deepEqual(noteCodes("ABCDCDABBADCDCBA"), ["alphabet"]);
  assert.deepEqual(validate(`${SOLVED}\n\nGood luck!`).notes, [
    { code: "skipped-text", message: "Text that is not part of a grid was skipped, from line 3." },
  ]);
  assert.deepEqual(noteCodes(` ${spacedText(cellsOf(SOLVED))}\n\n`), []);
});

test("a grid in the digits from 0 stays incomplete, with a note that names the option", () => {
  const cells = cellsOf(SOLVED).map((value) => value - 1);
  const line = cells.join("");
  const strings = rowsOf(cells).map((row) => row.join(""));
  for (const grid of [line, spacedText(cells), JSON.stringify(rowsOf(cells)), strings]) {
    const { status, notes } = validate(grid);
    assert.deepEqual([status, notes.map(({ code }) => code)], ["incomplete", ["alphabet"]]);
    assert.match(notes[0].message, /set the alphabet option to 012345678\.$/);
    const named = validate(grid, { alphabet: "012345678" });
    assert.deepEqual([named.status, named.notes], ["solved", []]);
  }
  assert.deepEqual(noteCodes(line.replace("1", "0")), ["alphabet"]);
  assert.match(validate("0123230110323210").notes[0].message, /option to 0123\.$/);
  assert.deepEqual(noteCodes(line.replaceAll("0", ".")), []);
  assert.deepEqual(noteCodes(PUZZLE.replace(/[.9]/g, "0")), []);
});

test("megabytes of anything are refused, and the next call works", () => {
  for (const unit of [
    "[",
    "1",
    " ",
    "\n",
    "1\n",
    "[1,\n",
    "1 2 3 4 5\n",
    '"',
    "|\n",
    "\0",
    "é",
    "1234567\nab\n",
  ]) {
    const text = unit.repeat((1 << 20) / unit.length - 1);
    assert.equal(parse(text).at(-1).status, "unreadable", unit);
    assert.ok(isSolved(`Here: ${SOLVED}`));
  }
  for (const text of [" ".repeat((16 << 20) + 1), "é".repeat(9 << 20), new Uint8Array(40 << 20)]) {
    assert.match(parse(text)[0].error.message, /larger than 16 MiB.*as a stream/);
  }
  assert.deepEqual(outline(`${" ".repeat(70_000)}\n${SOLVED}`), ["too-large", "grid on 2"]);
  assert.deepEqual(outline(undefined), ["wrong-type"]);
});
