// What a text holds, whatever is on the board.
import { parse } from "sudoku-validator-wasm";
import type { Options, ParsedRecord, Reading, Unreadable } from "sudoku-validator-wasm";
import { blankSheet, countFilled } from "./document.js";
import type { Sheet } from "./document.js";
import { NO_SUCH_FIELD } from "./fields.js";
import { isPuzzleOf } from "./givens.js";
import { LINK_AMONG_GRIDS, decodeLink, findLinks } from "./link.js";
import type { Refusal } from "./link.js";
import { rowsAsRegions } from "./regions.js";
import { SIZES, alphabetsOf, boxesOf, usualBoxOf } from "./shape.js";
import { variantOf } from "./variant.js";

/** Longer input is checked in a worker, and never laid out in the text box. */
export const LONGEST_TEXT = 64 * 1024;

export type Fault = Unreadable["error"];

export interface GridContent {
  kind: "grid";
  /** What the reader inferred or skipped. */
  notes: string[];
  /** The text has two records, which the page took for a puzzle and its attempt. */
  isPaired: boolean;
}

export type TextReading =
  | (GridContent & { sheet: Sheet })
  | { kind: "link"; sheet: Sheet }
  | { kind: "blank" }
  /** `fault` is the first, where no record can be read and the text may be one broken grid. */
  | { kind: "list"; fault: Fault | null }
  | { kind: "fault"; fault: Fault }
  | { kind: "refusal"; refusal: Refusal };

export function sheetOf(reading: Omit<Reading, "notes">): Sheet {
  const { grid, alphabet, rules, regions, marks } = reading;
  const blank = blankSheet(grid.box ?? usualBoxOf(grid.size));
  // A link says which digits are givens, so where it has no others it has no `puzzle`.
  const puzzle = reading.puzzle ?? (rules && grid.cells.includes(0) ? grid : null);
  return {
    puzzle: {
      ...blank.puzzle,
      alphabet: alphabetsOf(grid.size).find((symbols) => symbols === alphabet) ?? null,
      regions: regions?.map((region) => region + 1) ?? blank.puzzle.regions,
      variant: variantOf(reading),
      givens: puzzle && countFilled(puzzle.cells) > 0 ? puzzle.cells : null,
    },
    attempt: { cells: grid.cells, marks: marks ?? null },
  };
}

/** A puzzle file opens as its puzzle, and keeps its solution out of sight. */
function sheetOfPuzzleInfo(reading: Reading): Sheet {
  const { puzzle, grid, notes, unchecked } = reading;
  const hasMore = countFilled(puzzle?.cells ?? []) > 0 || Boolean(reading.rules?.length);
  if (!puzzle || !hasMore || !notes.some(({ code }) => code === "solution-as-grid")) {
    return sheetOf(reading);
  }
  const isNeeded = unchecked && !grid.cells.includes(0);
  return sheetOf({ ...reading, grid: puzzle, ...(isNeeded && { storedSolution: grid }) });
}

function gridReading(reading: Reading, isPaired = false): TextReading {
  // The check repeats its note on the box shape for as long as that holds.
  const notes = reading.notes.filter(({ code }) => code !== "other-box-shape");
  const messages = notes.map(({ message }) => message);
  return { kind: "grid", sheet: sheetOf(reading), notes: messages, isPaired };
}

/** The library pairs a puzzle with a full grid. A player's attempt may be only half done. */
function pairOf([first, second, third]: ParsedRecord[]): Reading | null {
  if (first?.status !== "ok" || second?.status !== "ok" || third) return null;
  if (first.puzzle ?? second.puzzle) return null;
  if (isPuzzleOf(first.grid.cells, second.grid.cells)) return { ...second, puzzle: first.grid };
  if (isPuzzleOf(second.grid.cells, first.grid.cells)) return { ...first, puzzle: second.grid };
  return null;
}

/** A share link opens with its switches and symbols, which the library gives only as rules. */
function readLink(text: string): TextReading | null {
  const { fragments, rest } = findLinks(text);
  const [fragment, another] = fragments;
  if (fragment === undefined) return null;
  if (another !== undefined || parse(rest).some(({ status }) => status === "ok")) {
    return { kind: "refusal", refusal: LINK_AMONG_GRIDS };
  }
  const link = decodeLink(fragment);
  return "puzzle" in link ? { kind: "link", sheet: link } : { kind: "refusal", refusal: link };
}

function isDataSet(text: string): boolean {
  const [first] = parse(text, { fields: NO_SUCH_FIELD });
  return first?.status === "unreadable" && (first.error.fields?.length ?? 0) > 0;
}

/** A grid of a prime size opens as a jigsaw whose regions are still to be painted. */
function parseAnySize(text: string, options: Options): ParsedRecord[] {
  const records = parse(text, options);
  const [first, second] = records;
  if (second || first?.status !== "unreadable" || first.error.code !== "needs-regions")
    return records;
  const { alphabet } = options;
  const sizes = alphabet ? [alphabet.length] : SIZES.filter((size) => boxesOf(size).length === 0);
  const tries = sizes.map((size) => parse(text, { alphabet, regions: rowsAsRegions(size) }));
  return tries.find(([record]) => record?.status === "ok") ?? records;
}

export function readText(text: string, options: Options = {}): TextReading {
  if (text.length > LONGEST_TEXT) return { kind: "list", fault: null };
  if (text.trim() === "") return { kind: "blank" };
  const link = readLink(text);
  if (link) return link;

  const records = parseAnySize(text, options);
  const [first, second] = records;
  if (records.some((record) => record.status === "ok" && record.rules)) {
    if (second || first?.status !== "ok") return { kind: "list", fault: null };
    return { kind: "link", sheet: sheetOfPuzzleInfo(first) };
  }
  if (first?.status === "ok" && !second) return gridReading(first);
  if (first?.status === "unreadable" && !second && !first.error.fields) {
    return { kind: "fault", fault: first.error };
  }
  // Only a list can have its fields chosen, and no two rows of a data set are a pair.
  if (isDataSet(text)) return { kind: "list", fault: null };
  const pair = pairOf(records);
  if (pair) return gridReading(pair, true);
  const isAllBroken = records.every(({ status }) => status === "unreadable");
  return {
    kind: "list",
    fault: isAllBroken && first?.status === "unreadable" ? first.error : null,
  };
}
