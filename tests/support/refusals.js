// Texts that must be refused, each with its whole error.
import { PUZZLE, SOLVED, cellsOf, changed, spacedText } from "./grids.js";

const rows = spacedText(cellsOf(SOLVED)).split("\n");
const withRow = (index, row) => rows.with(index, row).join("\n");
const cellRule = "a cell is empty or holds one of 1 to 9.";
const hexRow = (row) => "0123456789ABCDEF".repeat(2).slice(row, row + 16);
const hexRows = Array.from({ length: 16 }, (_, row) => hexRow(row));

// prettier-ignore
export const REFUSALS = [
  ["nothing", "", "empty-input", 1, 1, "The input is empty."],
  ["only spaces", " \n\t\r\n", "empty-input", 1, 1, "The input is empty."],
  ["prose", "\nIs this a Sudoku?", "no-grid", 2, 1, "No grid was found in the text."],
  ["a short row", withRow(3, "8 5 9 7 6 1 4 2"), "row-length", 4, 1, "Row 4 has 8 cells; it needs 9."],
  ["a stub of a row", withRow(8, "3 4"), "row-length", 9, 1, "Row 9 has 2 cells; it needs 9."],
  ["a long row", withRow(0, `${rows[0]} 1`), "row-length", 1, 19, "Row 1 has 10 cells; it needs 9."],
  ["a missing column", rows.map((row) => row.slice(2)).join("\n"), "row-length", 1, 1,
    "Row 1 has 8 cells; it needs 9."],
  ["rows that make up for each other", `${SOLVED.slice(0, 8)} ${SOLVED.slice(8, 18)}${SOLVED.slice(18).replace(/.{9}/g, " $&")}`,
    "row-length", 1, 1, "Row 1 has 8 cells; it needs 9."],
  ["a missing row", rows.slice(1).join("\n"), "row-count", 8, 1, "The grid has 8 rows; it needs 9."],
  ["four rows of nine", rows.slice(5).join("\n"), "row-count", 4, 1, "The grid has 4 rows; it needs 9."],
  ["a tenth row", [...rows, rows[0]].join("\n"), "row-count", 10, 1, "The grid has 10 rows; it needs 9."],
  ["a row after a gap", [...rows, "", rows[0]].join("\n"), "row-count", 11, 1,
    "The grid has 1 row; it needs 9."],
  ["grids side by side", rows.map((row) => `[${row}] [${row}]`).join("\n"), "row-count", 5, 22,
    "The grid has 18 rows; it needs 9."],
  ["a spaced, cut puzzle beside a solution", `${[...PUZZLE.slice(0, 45)].join(" ")},${SOLVED}`, "cell-count", 1, 1,
    "The grid has 45 cells; a 9×9 grid needs 81."],
  ["80 cells", SOLVED.slice(1), "cell-count", 1, 1, "The grid has 80 cells; a 9×9 grid needs 81."],
  ["82 cells", `${SOLVED}.`, "cell-count", 1, 82, "The grid has 82 cells; a 9×9 grid needs 81."],
  ["a cut puzzle beside a solution", `${PUZZLE.slice(0, 40)},${SOLVED}`, "cell-count", 1, 1,
    "The grid has 40 cells; a 9×9 grid needs 81."],
  ["a stub of a puzzle beside a solution", `${PUZZLE.slice(0, 12)},${SOLVED}`, "cell-count", 1, 1,
    "The grid has 12 cells; a 9×9 grid needs 81."],
  ["a lost puzzle under a header", `puzzle,solution\n,${SOLVED}`, "missing-grid", 2, 2,
    "This line should have a puzzle and its solution, but has only one grid."],
  ["10 in a 9×9", withRow(1, "6 7 10 1 9 5 3 4 8"), "out-of-range", 2, 5, `r2c3 holds 10; ${cellRule}`],
  ["a negative number", withRow(1, "6 7 -2 1 9 5 3 4 8"), "out-of-range", 2, 5, `r2c3 holds -2; ${cellRule}`],
  ["5 in a 4×4", "1 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 5", "out-of-range", 4, 7,
    "r4c4 holds 5; a cell is empty or holds one of 1 to 4."],
  ["l for 1", changed(SOLVED, 7, "l"), "bad-symbol", 1, 8, `r1c8 holds "l"; ${cellRule}`],
  ["O for 0", withRow(8, "3 4 5 2 8 6 1 7 O"), "bad-symbol", 9, 17, `r9c9 holds "O"; ${cellRule}`],
  ["an emoji", changed(SOLVED, 9, "🙂"), "bad-symbol", 1, 10, `r2c1 holds "🙂"; ${cellRule}`],
  ["a fraction", withRow(0, "5 3 4.5 6 7 8 9 1 2"), "bad-symbol", 1, 5,
    `r1c3 holds more than one symbol; ${cellRule}`],
  ["pencil marks", withRow(0, "5 3 124 26 7 8 9 1 2"), "pencil-marks", 1, 5,
    `r1c3 holds the pencil marks 124; ${cellRule}`],
  ["zeros that could be either", hexRows.map((row, i) => (i < 4 ? row.replace("0", "1") : row)).join("\n"),
    "ambiguous-alphabet", 5, 13,
    "0 could be a value or an empty cell here. Set the alphabet option to 0123456789ABCDEF or 123456789ABCDEFG."],
  ["a prime size", "12345\n23451\n34512\n45123\n51234", "needs-regions", 1, 1,
    "A 5×5 grid has no boxes; it needs the regions option."],
  ["a pair of two sizes", `${"1234".repeat(9)},${SOLVED}`.replace(/^\d/, "."), "size-mismatch", 1, 38,
    "The grid is 9×9, but its puzzle is 6×6."],
  ["a binary file", "PK\x03\x04\n\0\0\n1 2 3 4 5 6 7 8 9\n\x7f", "binary", 1, 3,
    "This is not text: it holds a control character."],
].map(([name, text, code, line, column, message]) => ({ name, text, error: { code, line, column, message } }));
