globalThis.report(async () => ({
  page: await globalThis.exercise(globalThis.SudokuValidator),
  worker: await globalThis.firstMessage(new Worker("script-worker.js")),
}));
