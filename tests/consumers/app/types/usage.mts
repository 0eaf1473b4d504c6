// Compiled, never run. Each expected error shows that the types have not decayed to `any`.
import { analyze, checkAll, format, isSolved, validate } from "sudoku-validator-wasm";
import type { Grid, Options, Summary } from "sudoku-validator-wasm";

const options: Options = { diagonals: true, box: [2, 2] };
export const verdict: boolean = isSolved([[1, "2", null]], options);

// @ts-expect-error: a misspelt option.
isSolved("", { diagonal: true });

const validation = validate(new Uint8Array(81));
// @ts-expect-error: an unreadable grid has no violations.
validation.violations;
if (validation.status !== "unreadable") format(validation.grid, { style: "frame" });

const analysis = analyze("");
export const solution: Grid | null = analysis.status === "unique" ? analysis.solution : null;

export const summary: Promise<Summary> = checkAll("", { onProblem: ({ line }) => line.toFixed() });
// @ts-expect-error: a number is no source.
checkAll(81);
// @ts-expect-error: nor is it a signal.
checkAll("", { signal: 81 });
