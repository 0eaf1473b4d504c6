import { isArrayLike } from "./values.js";

const MOST_LABELS = 1000;
const WRONG_TYPE = "The regions option must be a string, or an array of numbers, strings or rows.";

const isSquare = (count: number): boolean => count >= 16 && Number.isInteger(Math.sqrt(count));

/** A label is a character, or a word where the words are as many as the cells. */
function splitLabels(text: string, areCells: (count: number) => boolean): string[] {
  const words = text.split(/[\s,;|]+/).filter((word) => word !== "");
  const areRows = words.every((word) => word.length === words.length);
  return areCells(words.length) && !areRows ? words : Array.from(words.join(""));
}

function listLabels(regions: unknown): unknown[] {
  if (typeof regions === "string") return splitLabels(regions, isSquare);
  if (!isArrayLike(regions) || regions.length > MOST_LABELS) throw new TypeError(WRONG_TYPE);
  const elements = Array.from(regions);
  const count = elements.length;
  const isRow = (element: unknown): boolean =>
    isArrayLike(element) || (typeof element === "string" && element.length >= count);
  if (!elements.some(isRow)) return elements;

  return elements.flatMap((element, index) => {
    const row = typeof element === "string" ? splitLabels(element, (n) => n === count) : element;
    if (!isArrayLike(row)) throw new TypeError(WRONG_TYPE);
    if (row.length === count) return Array.from(row);
    throw new RangeError(
      `Row ${index + 1} of the regions option has ${row.length} labels; it needs ${count}.`,
    );
  });
}

/** For each cell, its region's number, from 0 in order of first appearance. */
export function labelRegions(regions: unknown): number[] {
  const numbers = new Map<string, number>();
  return listLabels(regions).map((label) => {
    if (typeof label !== "string" && typeof label !== "number") throw new TypeError(WRONG_TYPE);
    const number = numbers.get(String(label)) ?? numbers.size;
    numbers.set(String(label), number);
    return number;
  });
}
