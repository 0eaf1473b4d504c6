// Checks the types of the options, and copies them for the core, which checks what they say.

import type { Options as BoundOptions } from "#plain-engine";
import { wellFormed } from "./engine.js";
import { asOption, copyGrid } from "./input.js";
import { labelRegions } from "./regions.js";
import type { Options } from "./types.js";
import { isArrayLike, isInt32, isObject } from "./values.js";

const DEFAULT_TIMEOUT_MS = 1000;
const MOST_NUMBERS = 1000;

// prettier-ignore
export const OPTION_NAMES: readonly string[] =
  ["puzzle", "solution", "size", "box", "alphabet", "diagonals", "regions", "extraHouses", "rules", "timeoutMs"];

export function checkType(name: string, value: unknown, type: string): void {
  if (value !== undefined && typeof value !== type) {
    throw new TypeError(`The ${name} option must be a ${type}.`);
  }
}

export function copyString(name: string, value: unknown): string | undefined {
  checkType(name, value, "string");
  return typeof value === "string" ? wellFormed(value) : undefined;
}

function wholeNumbers(name: string, values: unknown, shape: string): number[] {
  const numbers = isArrayLike(values) && values.length <= MOST_NUMBERS && Array.from(values);
  if (!numbers || numbers.some((value) => typeof value !== "number")) {
    throw new TypeError(`The ${name} option must be ${shape}.`);
  }
  if (numbers.every(isInt32)) return numbers;
  throw new RangeError(`The ${name} option holds a number that is too large or not whole.`);
}

function copyBox(box: unknown): [number, number] {
  const isPair = isArrayLike(box) && box.length === 2;
  return wholeNumbers("box", isPair && box, "[rows, columns]") as [number, number];
}

function copyHouses(houses: unknown): number[][] {
  const list: unknown[] = Array.isArray(houses) ? houses : [undefined];
  return Array.from(list, (house) => wholeNumbers("extraHouses", house, "arrays of cell indexes"));
}

/** Throws unless `options` is an object whose keys are among `names`. */
export function checkKeys(options: unknown, names: readonly string[]): void {
  if (!isObject(options) || Array.isArray(options)) {
    throw new TypeError("The options must be an object.");
  }
  for (const name in options) {
    if (names.includes(name)) continue;
    throw new TypeError(`Unknown option "${name}". The options are ${names.join(", ")}.`);
  }
}

export function timeoutOf(options: Options | undefined): number {
  const timeoutMs = options?.timeoutMs;
  checkType("timeoutMs", timeoutMs, "number");
  if (timeoutMs === undefined) return DEFAULT_TIMEOUT_MS;
  if (timeoutMs >= 0) return timeoutMs;
  throw new RangeError("The timeoutMs option must be 0 or more.");
}

/** The options that both entries have. `names` are the keys that the caller may use. */
export function copyPlainOptions(options: Options, names = OPTION_NAMES): BoundOptions {
  checkKeys(options, names);
  timeoutOf(options);
  const { puzzle, solution, size, box, alphabet, diagonals, regions, extraHouses } = options;
  checkType("diagonals", diagonals, "boolean");
  return {
    puzzle: puzzle === undefined ? puzzle : asOption(copyGrid(puzzle)),
    solution: solution === undefined ? solution : asOption(copyGrid(solution)),
    size: size === undefined ? size : wholeNumbers("size", [size], "a number")[0],
    box: box === undefined ? box : copyBox(box),
    alphabet: copyString("alphabet", alphabet),
    diagonals: diagonals ?? false,
    regions: regions === undefined ? regions : labelRegions(regions),
    extraHouses: extraHouses === undefined ? extraHouses : copyHouses(extraHouses),
  };
}
