import { Question, ask } from "./ask.js";
import { type Reply, valuesIn } from "./reply.js";
import type { Candidates, GridInput, Options, Reading, Validation } from "./types.js";

function readVerdict(reply: Reply) {
  const status = reply.name() as "solved" | "incomplete" | "invalid";
  const violations = [];
  for (let count = reply.number(); count > 0; count--) violations.push(reply.violation());
  return { status, violations };
}

function readCandidates(reply: Reply, { grid }: Reading) {
  const candidates = grid.cells.map((value) => {
    const set = reply.number();
    return value === 0 ? valuesIn(set) : null;
  });
  return { status: "ok" as const, candidates };
}

/**
 * Every broken rule, with its cells and a sentence. `"incomplete"` means that no rule is broken so
 * far, not that the grid can be finished: {@link analyze} says that.
 */
export function validate(grid: GridInput, options?: Options): Validation {
  return ask(Question.Validate, grid, options, readVerdict);
}

/** The values that break no rule in each empty cell; `null` for a filled one. It does not look ahead. */
export function candidates(grid: GridInput, options?: Options): Candidates {
  return ask(Question.Candidates, grid, options, readCandidates);
}
