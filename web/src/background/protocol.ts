// The messages between the page and its workers.
import type {
  Analysis,
  Explanation,
  Grid,
  Mistakes,
  Options,
  RecordReport,
} from "sudoku-validator-wasm";
import type { BatchJob, Tally } from "../model/batch.js";

export interface SearchResults {
  analyze: Analysis;
  explain: Explanation;
  findMistakes: Mistakes;
}

export type Task =
  { name: keyof SearchResults; grid: Grid; options: Options } | { name: "checkAll"; job: BatchJob };

export interface BatchUpdate extends Tally {
  phase: "running" | "done" | "failed";
  /** Those found since the last update. */
  problems: RecordReport[];
}
