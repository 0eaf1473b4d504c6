// The small entry's functions, on the module that has only the library's lower layers.

import type { MainModule } from "#plain-engine";
import createModule from "#plain-engine.glue";
import wasm from "#plain-engine.wasm";
import { Loader } from "./engine.js";
import { copyGrid, sendGrid } from "./input.js";
import { copyPlainOptions } from "./options.js";
import { candidatesOf, readingOf, unreadable, validationOf } from "./results.js";
import type { Candidates, GridInput, Options, Validation } from "./types.js";

const loader = /* @__PURE__ */ new Loader<MainModule>(createModule, wasm);

/** The options of the small entry, which knows houses and givens, and no other rules. */
export type CheckOptions = Omit<Options, "rules"> & { rules?: undefined };

function needsMainEntry(what: string): Error {
  return new RangeError(
    `sudoku-validator-wasm/check ${what}. Import the main entry, "sudoku-validator-wasm", for this.`,
  );
}

function ask<Name extends "validate" | "candidates">(name: Name, grid: unknown, options?: Options) {
  if (options?.rules !== undefined) throw needsMainEntry("has no rules option");
  const gridCopy = copyGrid(grid);
  const optionsCopy = options === undefined ? options : copyPlainOptions(options);
  const engine = loader.get();
  const { length, isText, other } = sendGrid(engine, gridCopy);
  const bound = engine.module[name](length, isText, other, optionsCopy);
  const error = bound.details?.error;
  if (error?.code !== "not-plain") return [bound as ReturnType<MainModule[Name]>, error] as const;
  const { input } = error;
  throw needsMainEntry(
    input === "options"
      ? "reads only ASCII"
      : `reads only arrays and plain rows, and the ${input} is neither`,
  );
}

/**
 * True only if every cell is filled and every rule holds.
 * @throws {RangeError} For input that only the main entry can judge.
 */
export function isSolved(grid: GridInput, options?: CheckOptions): boolean {
  return validate(grid, options).status === "solved";
}

/**
 * Every broken rule, with its cells and a sentence.
 * @throws {RangeError} For input that only the main entry can judge.
 */
export function validate(grid: GridInput, options?: CheckOptions): Validation {
  const [bound, error] = ask("validate", grid, options);
  return error ? unreadable(error) : validationOf(bound, readingOf(bound));
}

/**
 * The values that break no rule in each empty cell; `null` for a filled one.
 * @throws {RangeError} For input that only the main entry can judge.
 */
export function candidates(grid: GridInput, options?: CheckOptions): Candidates {
  const [bound, error] = ask("candidates", grid, options);
  return error ? unreadable(error) : candidatesOf(bound, readingOf(bound));
}
