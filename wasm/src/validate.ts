import { check, resultOf } from "./ask.js";
import { candidatesOf, validationOf } from "./results.js";
import type { Candidates, GridInput, Options, Validation } from "./types.js";

/**
 * Every broken rule, with its cells and a sentence. `"incomplete"` means that no rule is broken so
 * far, not that the grid can be finished: {@link analyze} says that.
 */
export function validate(grid: GridInput, options?: Options): Validation {
  return resultOf(check("validate", grid, options), validationOf);
}

/** The values that break no rule in each empty cell; `null` for a filled one. It does not look ahead. */
export function candidates(grid: GridInput, options?: Options): Candidates {
  return resultOf(check("candidates", grid, options), candidatesOf);
}
