// The fast paths of `isSolved` and `isSolvedBatch`, for a classic 9×9 with no options.

import type { MainModule } from "#classic-engine";
import wasm from "#classic-engine.wasm";
import { compile } from "./compile.js";
import { encoder } from "./engine.js";

/** Without Emscripten's glue, the exports lack the underscore that its declarations give them. */
type Exports = {
  [Key in keyof MainModule as Key extends `_${infer Name}` ? Name : never]: MainModule[Key];
} & {
  memory: WebAssembly.Memory;
};

interface Classic {
  core: Exports;
  buffer: Uint8Array;
}

export const CELLS = 81;
const LONGEST_PLAIN_TEXT = 200;
/** The core checks so many grids of a batch at once. */
const LANES = 16;

let classic: Classic | undefined;
/** It changes whenever a call takes the buffer. */
let calls = 0;

function load(): Classic {
  const compiled = compile(wasm);
  const core = { ...new WebAssembly.Instance(compiled).exports } as unknown as Exports;
  return {
    core,
    buffer: new Uint8Array(core.memory.buffer, core.buffer_start(), core.buffer_length()),
  };
}

function getClassic(): Classic {
  calls = (calls + 1) & 0xfffffff;
  return (classic ??= load());
}

/**
 * Whether `row` is nine numbers from 0 to 15, which are then stored. Written out, and apart from
 * `copyGrid`, so that V8 sees one kind of array here and checks its bounds once.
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

function copyCells(cells: unknown[], to: Uint8Array): boolean {
  for (let i = 0; i < CELLS; i++) {
    const value = cells[i];
    if (typeof value !== "number" || (value & 15) !== value) return false;
    to[i] = value;
  }
  return true;
}

/** The cells go straight into the buffer, so they are void if a getter has made a call meanwhile. */
function checkCopiedCells(core: Exports, call: number): number {
  return call === calls ? core.are_cells_solved() : -1;
}

// The checks of text and of bytes must stay apart: V8 in Node 20 miscompiles a function that reads
// `length` from a value that may be a string or a typed array, and crashes when given a number.

function checkClassicText(text: string): number {
  if (text.length > LONGEST_PLAIN_TEXT || !encoder) return -1;
  const { core, buffer } = getClassic();
  return core.is_text_solved(encoder.encodeInto(text, buffer).written);
}

function checkClassicBytes(bytes: Uint8Array): number {
  if (bytes.length !== CELLS) return -1;
  const { core, buffer } = getClassic();
  const call = calls;
  buffer.set(bytes);
  return checkCopiedCells(core, call);
}

function checkClassicArray(grid: unknown[]): number {
  const { core, buffer } = getClassic();
  const call = calls;
  if (grid.length === 9) {
    for (let row = 0; row < 9; row++) if (!copyRow(grid[row], buffer, 9 * row)) return -1;
  } else if (grid.length !== CELLS || !copyCells(grid, buffer)) {
    return -1;
  }
  return checkCopiedCells(core, call);
}

/** A verdict for each 81 bytes. Each piece fills the buffer, which fits the processor's cache. */
export function checkClassicBatch(bytes: Uint8Array): Uint8Array {
  const { core, buffer } = getClassic();
  const gridsAtOnce = LANES * Math.floor(buffer.length / (CELLS + 1) / LANES);
  const verdicts = new Uint8Array(bytes.length / CELLS);
  for (let first = 0; first < verdicts.length; first += gridsAtOnce) {
    const count = Math.min(gridsAtOnce, verdicts.length - first);
    buffer.set(bytes.subarray(first * CELLS, (first + count) * CELLS));
    core.is_solved_batch(count, count * CELLS);
    verdicts.set(buffer.subarray(count * CELLS, count * (CELLS + 1)), first);
  }
  return verdicts;
}

/** 1 or 0 for a clean classic 9×9, and -1 for anything else. */
export function checkClassic(grid: unknown): number {
  if (typeof grid === "string") return checkClassicText(grid);
  if (Array.isArray(grid)) return checkClassicArray(grid);
  return grid instanceof Uint8Array ? checkClassicBytes(grid) : -1;
}
