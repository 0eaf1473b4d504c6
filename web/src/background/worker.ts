// The code that runs inside a worker.
import { analyze, checkAll, explain, findMistakes } from "sudoku-validator-wasm";
import type { RecordReport } from "sudoku-validator-wasm";
import { MOST_PROBLEMS } from "../model/batch.js";
import type { BatchJob, Tally } from "../model/batch.js";
import type { BatchUpdate, Task } from "./protocol.js";

const SEARCHES = { analyze, explain, findMistakes };
const UPDATE_EVERY_MS = 80;

async function checkCollection({ collection, options }: BatchJob): Promise<void> {
  const { source } = collection;
  const blob = typeof source === "string" ? new Blob([source]) : source;
  const tally: Tally = { progress: 0, records: 0, failures: {} };
  const unsent: RecordReport[] = [];
  let kept = 0;
  let sentAt = -Infinity;

  const send = (phase: BatchUpdate["phase"]) => {
    postMessage({ ...tally, phase, problems: unsent.splice(0) } satisfies BatchUpdate);
    sentAt = performance.now();
  };
  const onProblem = (record: RecordReport) => {
    tally.failures[record.status] = (tally.failures[record.status] ?? 0) + 1;
    if (kept++ < MOST_PROBLEMS) unsent.push(record);
  };
  const onProgress = ({ bytes, records }: { bytes: number; records: number }) => {
    tally.progress = bytes / Math.max(blob.size, 1);
    tally.records = records;
    if (performance.now() - sentAt >= UPDATE_EVERY_MS) send("running");
  };

  try {
    tally.records = (await checkAll(blob, { ...options, onProblem, onProgress })).records;
    send("done");
  } catch {
    // A file can be moved or changed while it is being read.
    send("failed");
  }
}

export function serveTasks(): void {
  addEventListener("message", ({ data: task }: MessageEvent<Task>) => {
    if (task.name === "checkAll") void checkCollection(task.job);
    else postMessage(SEARCHES[task.name](task.grid, task.options));
  });
}
