import type * as Bound from "#engine";
import { search, resultOf } from "./ask.js";
import { OPTION_NAMES } from "./options.js";
import { addDefined, squareOf } from "./results.js";
import type {
  Analysis,
  CountOptions,
  Explanation,
  Grid,
  GridInput,
  Mistakes,
  Options,
  Reading,
  SolutionCount,
} from "./types.js";

const COUNT_OPTION_NAMES = [...OPTION_NAMES, "limit"];

function analysisOf(
  { status, cells, boxRows, solutions }: Bound.Analysis,
  reading: Reading,
): Analysis {
  const result: Reading & { solution?: Grid; solutions?: Grid[] } = reading;
  if (status === "unique") {
    result.solution = squareOf(solutions, boxRows);
  } else if (solutions.length > 0) {
    result.solutions = [];
    for (let at = 0; at < solutions.length; at += cells.length)
      result.solutions.push(squareOf(solutions.slice(at, at + cells.length), boxRows));
  }
  return result as Analysis;
}

function explanationOf(bound: Bound.Explanation, reading: Reading): Explanation {
  const { redundant, undetermined, contradiction, contradictingRules } = bound;
  return addDefined(analysisOf(bound, reading), {
    redundant,
    undetermined,
    contradiction,
    contradictingRules,
  });
}

function countOf({ count }: Bound.SolutionCount, reading: Reading): SolutionCount {
  return Object.assign(reading, { count: Number(count) }) as SolutionCount;
}

function mistakesOf(bound: Bound.Mistakes, reading: Reading): Mistakes {
  const { status, lostMarks, fixes, message, certain, ambiguous, alternatives } = bound;
  const found = status === "found" && { fixes, message, certain, ambiguous, alternatives };
  return addDefined(reading, { ...found, lostMarks }) as Mistakes;
}

/** Has the puzzle exactly one solution? Running out of time is `"undecided"`, never `"unsolvable"`. */
export function analyze(puzzle: GridInput, options?: Options): Analysis {
  return resultOf(search("analyze", puzzle, options), analysisOf);
}

/**
 * {@link analyze} with the reason, at the cost of many searches: the givens that are redundant, the
 * cells that are undetermined, or the givens and rules that contradict each other.
 */
export function explain(puzzle: GridInput, options?: Options): Explanation {
  return resultOf(search("explain", puzzle, options), explanationOf);
}

/** Counts solutions: `"at-least"` if the count reached `limit`, `"undecided"` if time ran out. */
export function countSolutions(puzzle: GridInput, options?: CountOptions): SolutionCount {
  const bound = search("countSolutions", puzzle, options, COUNT_OPTION_NAMES);
  return resultOf(bound, countOf);
}

/**
 * The fewest entries to change so that the grid is solved, or can still be finished. It restores
 * changed givens. Without a uniquely solvable `puzzle`, the fix may be a guess (see `certain`), and
 * more than six changes are `"too-many"`.
 */
export function findMistakes(grid: GridInput, options?: Options): Mistakes {
  return resultOf(search("findMistakes", grid, options), mistakesOf);
}
