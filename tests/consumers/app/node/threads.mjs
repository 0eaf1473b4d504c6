import { once } from "node:events";
import { Worker, isMainThread, parentPort } from "node:worker_threads";
import * as library from "sudoku-validator-wasm";
import "./exercise.js";

if (isMainThread) {
  const inWorker = async () => (await once(new Worker(new URL(import.meta.url)), "message"))[0];
  const results = await Promise.all([globalThis.exercise(library), inWorker(), inWorker()]);
  console.log(JSON.stringify(results));
} else {
  parentPort.postMessage(await globalThis.exercise(library));
}
