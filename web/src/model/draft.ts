// Keeps the board and the text in step, whichever of the two is edited.
import { format, parse } from "sudoku-validator-wasm";
import type { Note, Options, ParsedRecord, Reading, Unreadable } from "sudoku-validator-wasm";
import { alphabetsOf, countFilled, emptied, gridOf, sizeOf } from "./sheet.js";
import type { Sheet } from "./sheet.js";

/** Longer input is checked in a worker, and never laid out in the text box. */
export const LONGEST_TEXT = 64 * 1024;

/** A file or paste with many records. */
export interface Collection {
  name: string;
  source: string | Blob;
}

export type Content =
  | { kind: "grid"; notes: Note[] }
  | { kind: "unreadable"; error: Unreadable["error"] }
  | { kind: "many" };

/** The user's work: one step of the undo history. */
export interface Draft {
  /** While the text is unreadable, the last sheet that could be read. */
  sheet: Sheet;
  text: string;
  content: Content;
  /** The collection that is open, or that the grid was picked from. */
  collection: Collection | null;
  /** What came with the grid and was not asked for, and so must not outlive it. */
  borrowed: "givens" | "rules" | null;
  /** The user chose the box shape, so a paste of the same size keeps it. */
  isBoxChosen: boolean;
}

function textOf(sheet: Sheet): string {
  if (countFilled(sheet.cells) === 0) return "";
  return format(gridOf(sheet), { alphabet: sheet.alphabet ?? undefined }).trimEnd();
}

export const draftOf = (sheet: Sheet): Draft => ({
  sheet,
  text: textOf(sheet),
  content: { kind: "grid", notes: [] },
  collection: null,
  borrowed: null,
  isBoxChosen: false,
});

/** Changes the board, and writes the text to match. */
export function withSheet(draft: Draft, sheet: Sheet): Draft {
  const { collection, borrowed, isBoxChosen } = draft;
  return { ...draftOf(sheet), collection, borrowed, isBoxChosen };
}

export function withoutBorrowed(draft: Draft): Draft {
  const sheet = { ...draft.sheet };
  if (draft.borrowed === "givens") sheet.givens = null;
  if (draft.borrowed === "rules") sheet.diagonals = sheet.windoku = false;
  return { ...draft, sheet, borrowed: null };
}

export function withCollection(draft: Draft, collection: Collection): Draft {
  const { source } = collection;
  return {
    ...draft,
    sheet: emptied(draft.sheet),
    text: typeof source === "string" && source.length <= LONGEST_TEXT ? source : "",
    content: { kind: "many" },
    collection,
  };
}

/** Puts a grid that the library has read on the board. Givens stay while the size does. */
export function withReading(draft: Draft, { grid, puzzle, notes }: Reading): Draft {
  const isSameSize = grid.size === sizeOf(draft.sheet);
  const givens = puzzle?.cells ?? (isSameSize ? draft.sheet.givens : null);
  return {
    ...draft,
    sheet: { ...emptied(draft.sheet, grid.box), cells: grid.cells, givens },
    content: { kind: "grid", notes },
    borrowed: puzzle ? "givens" : draft.borrowed,
    isBoxChosen: draft.isBoxChosen && isSameSize,
  };
}

/** Reads with `preferred` where the text allows it, and else as the text itself suggests. */
function readRecords(text: string, preferred: Options): ParsedRecord[] {
  const records = parse(text, preferred);
  return records.every(({ status }) => status === "ok") ? records : parse(text);
}

/** The alphabet in which `text` spells `grid`, so that the board shows the user's own symbols. */
function alphabetOf(text: string, { grid }: Reading, preferred?: string): string | null {
  const spellsGrid = (alphabet: string) => {
    const [record] = parse(text, { alphabet });
    return record?.status === "ok" && record.grid.cells.join() === grid.cells.join();
  };
  if (preferred !== undefined && spellsGrid(preferred)) return preferred;
  // Text that never goes past 9 fits several alphabets, and plain numbers too.
  if (grid.cells.every((value) => value <= 9) && !/[a-z]/i.test(text)) return null;
  return alphabetsOf(grid.size).find(spellsGrid) ?? null;
}

function withText(draft: Draft, input: string, preferred: Options, name: string): Draft {
  if (input.length > LONGEST_TEXT) return withCollection(draft, { name, source: input });

  // A text box reports every line ending as \n.
  const text = input.replace(/\r\n?/g, "\n");
  if (text.trim() === "") {
    const cleared = withoutBorrowed(draft);
    const { givens } = cleared.sheet;
    const blank = emptied(cleared.sheet);
    return { ...withSheet(cleared, { ...blank, cells: givens ?? blank.cells, givens }), text };
  }

  const [record, ...others] = readRecords(text, preferred);
  if (!record || others.length > 0) return withCollection(draft, { name, source: text });
  if (record.status === "unreadable") {
    return { ...draft, text, content: { kind: "unreadable", error: record.error } };
  }
  const read = withReading(draft, record);
  const alphabet = alphabetOf(text, record, preferred.alphabet);
  return { ...read, text, sheet: { ...read.sheet, alphabet } };
}

/** An edit of the text that was there: the board keeps its shape and symbols if it can. */
export function withTypedText(draft: Draft, text: string): Draft {
  const { box, alphabet } = draft.sheet;
  const isPicked = draft.content.kind !== "many" && draft.collection?.source !== draft.text;
  const edited = { ...draft, collection: isPicked ? draft.collection : null };
  return withText(edited, text, { box, alphabet: alphabet ?? undefined }, "Pasted text");
}

/** New text, from the clipboard or a file: its shape and symbols are inferred afresh. */
export function withNewText(draft: Draft, text: string, name = "Pasted text"): Draft {
  const preferred = draft.isBoxChosen ? { box: draft.sheet.box } : {};
  return withText({ ...withoutBorrowed(draft), collection: null }, text, preferred, name);
}

/** Reads the text again, now that the user has said what its symbols mean. */
export const withAlphabetSettled = (draft: Draft, alphabet: string): Draft =>
  withText(draft, draft.text, { alphabet }, "Pasted text");
