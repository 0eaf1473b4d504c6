import type { Grid, Options } from "sudoku-validator-wasm";

export type Box = [rows: number, columns: number];

/** What is on the board and the rules that it is held to: all that a share link carries. */
export interface Sheet {
  box: Box;
  cells: number[];
  givens: number[] | null;
  /** The symbols for the values, or null for plain numbers. */
  alphabet: string | null;
  diagonals: boolean;
  windoku: boolean;
}

export const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

export const sizeOf = ({ box }: Pick<Sheet, "box">): number => box[0] * box[1];

export const countFilled = (cells: number[]): number => cells.filter(Boolean).length;

export const blankSheet = (box: Box = [3, 3]): Sheet => ({
  box,
  cells: range(sizeOf({ box }) ** 2).fill(0),
  givens: null,
  alphabet: null,
  diagonals: false,
  windoku: false,
});

/** The same rules on an empty board, which may have another shape. */
export function emptied(sheet: Sheet, box = sheet.box): Sheet {
  return {
    ...blankSheet(box),
    alphabet: sizeOf({ box }) === sizeOf(sheet) ? sheet.alphabet : null,
    diagonals: sheet.diagonals,
    windoku: sheet.windoku && hasWindows(box),
  };
}

/** The box shapes of a size, with the usual one first. A prime size has none. */
export function boxesOf(size: number): Box[] {
  const skew = ([rows, columns]: Box) => Math.abs(columns - rows);
  return range(size)
    .filter((rows) => rows >= 2 && size % rows === 0)
    .map((rows): Box => [rows, size / rows])
    .sort((a, b) => skew(a) - skew(b));
}

export const SIZES = range(26).filter((size) => boxesOf(size).length > 0);

const SYMBOLS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** The usual ways to write each value of a large grid as one symbol: from 1, from 0 and from A. */
export const alphabetsOf = (size: number): string[] =>
  size > 9 ? [1, 0, 10].map((first) => SYMBOLS.slice(first, first + size)) : [];

export const symbolOf = ({ alphabet }: Pick<Sheet, "alphabet">, value: number): string =>
  value === 0 ? "" : (alphabet?.[value - 1] ?? String(value));

export const hasWindows = ([rows, columns]: Box): boolean => rows === columns;

/** Windoku's windows are box-sized, and one cell apart from the edge and from each other. */
export function windowsOf(sheet: Pick<Sheet, "box" | "windoku">): number[][] {
  if (!sheet.windoku) return [];
  const [side] = sheet.box;
  const size = sizeOf(sheet);
  const starts = range(side - 1).map((index) => 1 + index * (side + 1));
  const windowAt = (top: number, left: number) =>
    range(side).flatMap((row) => range(side).map((column) => (top + row) * size + left + column));
  return starts.flatMap((top) => starts.map((left) => windowAt(top, left)));
}

/** A given can be typed over only once the text has changed it. */
export function isLocked({ cells, givens }: Sheet, cell: number): boolean {
  const given = givens?.[cell] ?? 0;
  return given !== 0 && given === cells[cell];
}

export const gridOf = (sheet: Sheet, cells = sheet.cells): Grid => ({
  size: sizeOf(sheet),
  cells,
  box: sheet.box,
});

/** The options that hold for a grid of any size, and the windows if there are any. */
export const variantOf = (sheet: Sheet): Options => ({
  diagonals: sheet.diagonals,
  extraHouses: sheet.windoku ? windowsOf(sheet) : undefined,
});

/** The options that judge the board as a puzzle in its own right. */
export const rulesOf = (sheet: Sheet): Options => ({
  ...variantOf(sheet),
  alphabet: sheet.alphabet ?? undefined,
});

/** The options that judge the board as an attempt at its givens. */
export const attemptRulesOf = (sheet: Sheet): Options => ({
  ...rulesOf(sheet),
  puzzle: sheet.givens ? gridOf(sheet, sheet.givens) : undefined,
});
