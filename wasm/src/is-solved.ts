import { getEngine } from "./engine.js";
import { sendGrid, sendValues } from "./input.js";
import { engineWith } from "./options.js";
import type { GridInput, Options } from "./types.js";
import { encodeInto } from "./utf8.js";
import { isBytes } from "./values.js";

const CELLS = 81;
const LONGEST_PLAIN_TEXT = 200;
/** Few enough to stay in the processor's cache between the copy and the check. */
const GRIDS_AT_ONCE = 384;

/**
 * Whether `row` is nine numbers from 0 to 15, which are then stored. Written out, and apart from
 * `sendValues`, so that V8 sees one kind of array here and checks its bounds once.
 */
function copyRow(row: unknown, to: Uint8Array, at: number): boolean {
  if (!Array.isArray(row) || row.length !== 9) return false;
  for (let i = 0; i < 9; i += 3) {
    const a: unknown = row[i];
    const b: unknown = row[i + 1];
    const c: unknown = row[i + 2];
    if (typeof a !== "number" || typeof b !== "number" || typeof c !== "number") return false;
    if ((a & 15) !== a || (b & 15) !== b || (c & 15) !== c) return false;
    to[at + i] = a;
    to[at + i + 1] = b;
    to[at + i + 2] = c;
  }
  return true;
}

// These give 1 or 0 for a clean classic 9×9, and -1 for anything else. They must stay apart: V8
// in Node 20 miscompiles a function that reads `length` from a value that may be a string or a typed
// array, and crashes when it is then given a number.

function checkClassicText(text: string): number {
  if (text.length > LONGEST_PLAIN_TEXT) return -1;
  const engine = getEngine();
  return engine.call.isPlainTextSolved(encodeInto(text, engine.request));
}

function checkClassicBytes(bytes: Uint8Array): number {
  if (bytes.length !== CELLS) return -1;
  const { request, call } = getEngine();
  request.set(bytes);
  return call.areClassicValuesSolved();
}

function checkClassicArray(grid: unknown[]): number {
  const engine = getEngine();
  if (grid.length === 9) {
    const { request } = engine;
    for (let row = 0; row < 9; row++) if (!copyRow(grid[row], request, 9 * row)) return -1;
  } else if (sendValues(engine, grid) !== CELLS) {
    return -1;
  }
  return engine.call.areClassicValuesSolved();
}

function checkClassic(grid: unknown): number {
  if (typeof grid === "string") return checkClassicText(grid);
  if (Array.isArray(grid)) return checkClassicArray(grid);
  return grid instanceof Uint8Array ? checkClassicBytes(grid) : -1;
}

/**
 * True only if every cell is filled and every rule holds. A grid that cannot be read is `false`;
 * {@link validate} says why.
 */
export function isSolved(grid: GridInput, options?: Options): boolean {
  const verdict = options === undefined ? checkClassic(grid) : -1;
  if (verdict >= 0) return verdict === 1;
  const engine = engineWith(options);
  const { form, length } = sendGrid(engine, grid);
  return engine.call.isSolved(form, length) === 1;
}

/**
 * Checks packed classic 9×9 grids, 81 bytes each with the values 1 to 9.
 * @returns One byte for each grid: 1 if it is solved, else 0.
 * @throws {RangeError} If the length is not a multiple of 81.
 */
export function isSolvedBatch(cells: Uint8Array): Uint8Array {
  if (!isBytes(cells)) throw new TypeError("isSolvedBatch takes a Uint8Array.");
  if (cells.length % CELLS !== 0) {
    throw new RangeError(`The batch has ${cells.length} bytes; it needs a multiple of ${CELLS}.`);
  }
  const { call, request } = getEngine();
  const verdicts = new Uint8Array(cells.length / CELLS);
  for (let first = 0; first < verdicts.length; first += GRIDS_AT_ONCE) {
    const count = Math.min(GRIDS_AT_ONCE, verdicts.length - first);
    request.set(cells.subarray(first * CELLS, (first + count) * CELLS));
    call.checkBatch(count);
    verdicts.set(request.subarray(count * CELLS, count * (CELLS + 1)), first);
  }
  return verdicts;
}
