// Copies a grid out of the caller's objects, and then passes it to the core, which decides what it
// means. The steps are apart because the first may run a getter that calls the library.

import type { Grid, MixedArray, Options as BoundOptions } from "#plain-engine";
import { type Engine, wellFormed } from "./engine.js";
import { isArrayLike, isInt32, isObject } from "./values.js";

/** Values in range are a square of them or a `Grid`. `null` stands for what is no grid at all. */
export type GridCopy = string | number[] | Grid | MixedArray | null;

/** `false` stands for any value that no grid holds. */
type Scalar = number | string | null | false;

/** Enough past the core's limit for it to see that a text is too long. */
export const MOST_TEXT_BYTES = (16 << 20) + 4;
/** Likewise for the elements and characters of an array, which may claim any length. */
const MOST_WEIGHT = 1 << 15;

/** Copies a row or a grid of plain numbers, and returns false at anything else. */
function copyValues(from: ArrayLike<unknown>, count: number, size: number, to: number[], at = 0) {
  for (let i = 0; i < count; i++) {
    const value = from[i] ?? 0;
    if (typeof value !== "number" || (value & 31) !== value || value > size) return false;
    to[at + i] = value;
  }
  return true;
}

/** The cells of a square of numbers in range, flat or in rows. */
function valuesOf(grid: ArrayLike<unknown>): number[] | undefined {
  const count = grid.length;
  const isFlat = !Array.isArray(grid[0]);
  const size = isFlat ? Math.sqrt(count) : count;
  if (!Number.isInteger(size) || size < 4 || size > 25) return undefined;
  const values = new Array<number>(size * size);
  if (isFlat) return copyValues(grid, count, size, values) ? values : undefined;
  for (let i = 0; i < size; i++) {
    const row = grid[i];
    const isRow = Array.isArray(row) && row.length === size;
    if (!isRow || !copyValues(row, size, size, values, i * size)) return undefined;
  }
  return values;
}

/** Copies lists until they weigh more than the core takes, so that it refuses the copy too. */
class Copier {
  private weight = 0;

  list<Item>(items: ArrayLike<unknown>, copyItem: (item: unknown) => Item): Item[] {
    const copy = [];
    for (let i = 0; i < items.length && this.weight++ < MOST_WEIGHT; i++)
      copy.push(copyItem(items[i]));
    return copy;
  }

  readonly scalar = (value: unknown): Scalar => {
    if (typeof value !== "string")
      return typeof value === "number" ? value : (value ?? null) === null && null;
    this.weight += value.length;
    return wellFormed(value.slice(0, MOST_WEIGHT));
  };
}

function copyElements(elements: ArrayLike<unknown>): MixedArray["elements"] {
  const copier = new Copier();
  return copier.list(elements, (element) =>
    isArrayLike(element) ? copier.list(element, copier.scalar) : copier.scalar(element),
  );
}

/** Whatever is no list of whole numbers becomes a mark of 0, whose cell the core then names. */
function copyMarks(marks: ArrayLike<unknown>): MixedArray["marks"] {
  const copier = new Copier();
  return copier.list(marks, (values) => {
    if (values === null || values === undefined) return null;
    return isArrayLike(values) ? copier.list(values, (value) => (isInt32(value) ? value : 0)) : [0];
  });
}

function isBoxShape(box: unknown): box is [number, number] {
  return isArrayLike(box) && box.length === 2 && isInt32(box[0]) && isInt32(box[1]) && box[0] !== 0;
}

function copyGridObject({ size, cells, box, marks }: Record<string, unknown>): GridCopy {
  if (!isInt32(size) || size < 4 || size > 25 || !isArrayLike(cells)) return null;
  if ((box !== undefined && !isBoxShape(box)) || (marks !== undefined && !isArrayLike(marks)))
    return null;
  const shape: Grid["box"] = box && [box[0], box[1]];
  const marksCopy = marks && copyMarks(marks);
  const values = valuesOf(cells);
  if (values) return { size, cells: values, box: shape, marks: marksCopy };
  return { size, elements: copyElements(cells), box: shape, marks: marksCopy };
}

export function copyGrid(grid: unknown): GridCopy {
  if (typeof grid === "string") return grid;
  if (isArrayLike(grid))
    return (
      valuesOf(grid) ?? {
        elements: copyElements(grid),
        size: undefined,
        box: undefined,
        marks: undefined,
      }
    );
  return isObject(grid) ? copyGridObject(grid) : null;
}

/** A grid as the value of an option, which does not go through the buffer. */
export function asOption(grid: GridCopy): BoundOptions["puzzle"] {
  if (typeof grid === "string") return wellFormed(grid.slice(0, MOST_TEXT_BYTES));
  return Array.isArray(grid)
    ? { size: Math.sqrt(grid.length), cells: grid, box: undefined, marks: undefined }
    : grid;
}

/** The core takes a grid as these three arguments. */
interface SentGrid {
  length: number;
  isText: boolean;
  other: BoundOptions["puzzle"];
}

/** Readies a grid for the next call. Text and plain values wait in the buffer. */
export function sendGrid(engine: Engine, grid: GridCopy): SentGrid {
  const isText = typeof grid === "string";
  if (isText) return { length: engine.writeText(grid, MOST_TEXT_BYTES), isText, other: undefined };
  if (Array.isArray(grid)) return { length: engine.writeBytes(grid), isText, other: undefined };
  return { length: 0, isText, other: grid };
}
