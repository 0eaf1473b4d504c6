import * as library from "sudoku-validator-wasm";
import "./exercise.js";
import "./report.js";

globalThis.report(async () => ({
  page: await globalThis.exercise(library),
  worker: await globalThis.firstMessage(
    new Worker(new URL("./module-worker.js", import.meta.url), { type: "module" }),
  ),
}));
