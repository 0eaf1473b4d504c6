import type { Options, RecordReport, RecordStatus } from "sudoku-validator-wasm";
import type { Collection, Draft } from "./draft.js";
import { variantOf } from "./sheet.js";

/** Every problem is counted, but only this many are kept, so that memory stays flat. */
export const MOST_PROBLEMS = 1000;

export interface BatchJob {
  collection: Collection;
  options: Options & { unique: boolean };
}

export interface Tally {
  /** How much of the source has been read, from 0 to 1. */
  progress: number;
  records: number;
  failures: Partial<Record<RecordStatus, number>>;
}

/** The check of a collection. */
export interface Batch extends Tally {
  job: BatchJob;
  phase: "running" | "done" | "cancelled" | "failed";
  problems: RecordReport[];
  page: number;
  picked: RecordReport | null;
}

export const countFailed = ({ failures }: Tally): number =>
  Object.values(failures).reduce((sum, count) => sum + count, 0);

export function startBatch({ collection, sheet, isBoxChosen }: Draft, unique = false) {
  if (!collection) return null;
  const options = { ...variantOf(sheet), box: isBoxChosen ? sheet.box : undefined, unique };
  return {
    job: { collection, options },
    phase: "running",
    progress: 0,
    records: 0,
    failures: {},
    problems: [],
    page: 0,
    picked: null,
  } satisfies Batch;
}
