import { checkAll, parse } from "sudoku-validator-wasm";
import { PUZZLE, SOLVED, cellsOf, changed } from "./grids.js";

export const TYPO = changed(SOLVED, 40, "7");

const NAMES = new Map(
  Object.entries({ P: PUZZLE, S: SOLVED, T: TYPO }).map(([name, line]) => [
    cellsOf(line).join(""),
    name,
  ]),
);
const nameOf = ({ cells }) => NAMES.get(cells.join("")) ?? cells.join("");

/**
 * Each record of a text as its error's code or its grids, such as "P S, missing-grid". P is PUZZLE,
 * S is SOLVED and T is TYPO.
 */
export const outline = (text, options) =>
  parse(text, options)
    .map(
      ({ error, puzzle, grid }) =>
        error?.code ?? (puzzle ? [puzzle, grid] : [grid]).map(nameOf).join(" "),
    )
    .join(", ");

/** The status of each record of a source, in order. */
export async function listStatuses(source, options) {
  const statuses = [];
  await checkAll(source, { ...options, onRecord: ({ status }) => statuses.push(status) });
  return statuses;
}
