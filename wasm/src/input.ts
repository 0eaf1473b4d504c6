// Moves a grid into the request buffer. What it means is decided in core/arrays.cpp and core/text.

import type { Engine } from "./engine.js";
import { encodeInto } from "./utf8.js";
import { codePointsOf, isArrayLike, isInt32, isObject } from "./values.js";

/** InputForm in wasm/bindings/request.hpp. */
export const enum Form {
  Text,
  Values,
  Array,
  GridObject,
  LargeArray,
  WrongType,
}

/** Element::Kind in core/arrays.hpp. */
const enum Kind {
  Nothing,
  Integer,
  Fraction,
  Text,
  Array,
  WrongType,
}

export interface Sent {
  form: Form;
  length: number;
}

/** Enough past the core's limit for it to see that a text is too long. */
const MOST_TEXT_BYTES = (16 << 20) + 4;
const MOST_WORDS = 1 << 15;

export function sendText(engine: Engine, text: string | Uint8Array): number {
  if (typeof text !== "string") {
    const length = Math.min(text.length, MOST_TEXT_BYTES);
    engine.reserve(length).set(text.subarray(0, length));
    return length;
  }
  return encodeInto(text, engine.reserve(Math.min(3 * text.length, MOST_TEXT_BYTES)));
}

/** A typed array would wrap 257 and 1.5 to 1, so each value is checked before it is stored. */
function copyValues(values: ArrayLike<unknown>, size: number, to: Uint8Array, at: number): boolean {
  for (let i = 0, length = values.length; i < length; i++) {
    const value = values[i];
    if (typeof value !== "number" || (value & 31) !== value || value > size) return false;
    to[at + i] = value;
  }
  return true;
}

/** Sends a square of numbers in range, flat or in rows, and returns how many; or else returns 0. */
export function sendValues(engine: Engine, grid: ArrayLike<unknown>): number {
  const request = engine.request;
  const count = grid.length;
  if (!Array.isArray(grid[0])) {
    const size = Math.sqrt(count);
    const isSquare = Number.isInteger(size) && size >= 4 && size <= 25;
    return isSquare && copyValues(grid, size, request, 0) ? count : 0;
  }
  if (count < 4 || count > 25) return 0;
  for (let i = 0; i < count; i++) {
    const row = grid[i];
    if (!Array.isArray(row) || row.length !== count) return 0;
    if (!copyValues(row, count, request, i * count)) return 0;
  }
  return count * count;
}

/** Appends a kind and a number for each element. Returns false if there is too much. */
function addElements(elements: ArrayLike<unknown>, isRow: boolean, words: number[]): boolean {
  const count = elements.length;
  if (isRow) words.push(Kind.Array, count);
  for (let i = 0; i < count; i++) {
    const element = elements[i];
    if (typeof element === "string") {
      if (element.length > MOST_WORDS) return false;
      const codePoints = codePointsOf(element);
      words.push(Kind.Text, codePoints.length);
      for (const codePoint of codePoints) words.push(codePoint);
    } else if (typeof element === "number") {
      words.push(isInt32(element) ? Kind.Integer : Kind.Fraction, element | 0);
    } else if (!isRow && isArrayLike(element)) {
      if (!addElements(element, true, words)) return false;
    } else {
      words.push(element === null || element === undefined ? Kind.Nothing : Kind.WrongType, 0);
    }
    if (words.length > MOST_WORDS) return false;
  }
  return true;
}

function sendElements(
  engine: Engine,
  form: Form,
  words: number[],
  cells: ArrayLike<unknown>,
): Sent {
  if (!addElements(cells, false, words)) return { form: Form.LargeArray, length: 0 };
  return { form, length: engine.sendWords(words) };
}

function isBoxShape(box: unknown): box is [number, number] {
  return isArrayLike(box) && box.length === 2 && isInt32(box[0]) && isInt32(box[1]) && box[0] !== 0;
}

export function sendGrid(engine: Engine, grid: unknown): Sent {
  if (typeof grid === "string") return { form: Form.Text, length: sendText(engine, grid) };
  if (isArrayLike(grid)) {
    const length = sendValues(engine, grid);
    return length > 0 ? { form: Form.Values, length } : sendElements(engine, Form.Array, [], grid);
  }
  if (isObject(grid)) {
    const { size, cells, box } = grid;
    const isSize = isInt32(size) && size >= 4 && size <= 25;
    if (isSize && isArrayLike(cells) && (box === undefined || isBoxShape(box))) {
      return sendElements(engine, Form.GridObject, [size, box?.[0] ?? 0, box?.[1] ?? 0], cells);
    }
  }
  return { form: Form.WrongType, length: 0 };
}
