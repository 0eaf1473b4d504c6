import { check } from "./ask.js";
import { CELLS, checkClassic, checkClassicBatch } from "./classic.js";
import { throwIfOptionError } from "./results.js";
import type { GridInput, Options } from "./types.js";
import { isBytes, plainView } from "./values.js";

/**
 * True only if every cell is filled and every rule holds. A grid that cannot be read is `false`;
 * {@link validate} says why.
 */
export function isSolved(grid: GridInput, options?: Options): boolean {
  const verdict = options === undefined ? checkClassic(grid) : -1;
  if (verdict >= 0) return verdict === 1;
  const answer = check("isSolved", grid, options);
  if (typeof answer === "object") throwIfOptionError(answer);
  return answer === true;
}

/**
 * Checks packed classic 9×9 grids, 81 bytes each with the values 1 to 9.
 * @returns One byte for each grid: 1 if it is solved, else 0.
 * @throws {RangeError} If the length is not a multiple of 81.
 */
export function isSolvedBatch(cells: Uint8Array): Uint8Array {
  if (!isBytes(cells)) throw new TypeError("isSolvedBatch takes a Uint8Array.");
  const bytes = plainView(cells);
  if (bytes.length % CELLS !== 0) {
    throw new RangeError(`The batch has ${bytes.length} bytes; it needs a multiple of ${CELLS}.`);
  }
  return checkClassicBatch(bytes);
}
