// Editing on the board.
import { withSheet } from "./draft.js";
import { isLocked, sizeOf } from "./sheet.js";
import { commit } from "./state.js";
import type { State } from "./state.js";

const EMPTY_KEYS = ["0", ".", " ", "-", "_"];

export function moveTo(state: State, cell: number): State {
  const cursor = Math.max(0, Math.min(cell, state.draft.sheet.cells.length - 1));
  return { ...state, cursor, firstDigit: null };
}

/** Moves within the row and column, and stops at the edge. */
export function moveBy(state: State, rows: number, columns: number): State {
  const size = sizeOf(state.draft.sheet);
  const clamp = (index: number) => Math.max(0, Math.min(index, size - 1));
  const row = clamp(Math.floor(state.cursor / size) + rows);
  return moveTo(state, row * size + clamp((state.cursor % size) + columns));
}

const advance = (state: State) => moveTo(state, state.cursor + 1);

function write(state: State, value: number): State {
  const { draft, cursor } = state;
  const { sheet } = draft;
  if (isLocked(sheet, cursor) || sheet.cells[cursor] === value) return state;
  const cells = sheet.cells.map((old, cell) => (cell === cursor ? value : old));
  return commit(state, withSheet(draft, { ...sheet, cells }));
}

/** A given is stepped over, so that typing a whole grid stays aligned. */
export const enter = (state: State, value: number): State => advance(write(state, value));

export const erase = (state: State): State => ({ ...write(state, 0), firstDigit: null });

/** Erases the cell, or else the one before it, which is the one just typed. */
export function eraseBack(state: State): State {
  const { draft, cursor } = state;
  const isErasable = draft.sheet.cells[cursor] !== 0 && !isLocked(draft.sheet, cursor);
  return erase(isErasable ? state : moveTo(state, cursor - 1));
}

/** In a grid of plain numbers past 9, a 1 or a 2 waits for a second digit. */
function typeDigit(state: State, digit: number): State {
  const size = sizeOf(state.draft.sheet);
  if (state.firstDigit !== null) {
    const value = state.firstDigit * 10 + digit;
    return value <= size ? enter(state, value) : typeDigit(advance(state), digit);
  }
  if (digit > size) return state;
  if (digit === 0 || digit * 10 > size) return enter(state, digit);
  return { ...write(state, digit), firstDigit: digit };
}

/** The state after a character is typed, or null if it means nothing on this board. */
export function typeKey(state: State, key: string): State | null {
  const { alphabet } = state.draft.sheet;
  if (key.length !== 1) return null;
  const symbol = alphabet?.indexOf(key.toUpperCase()) ?? -1;
  if (symbol >= 0) return enter(state, symbol + 1);
  if (!alphabet && /\d/.test(key)) return typeDigit(state, Number(key));
  if (!EMPTY_KEYS.includes(key)) return null;
  return state.firstDigit === null ? enter(state, 0) : advance(state);
}
