// checkAll lets go of its source, and lets the event loop run.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createReadStream } from "node:fs";
import { PassThrough } from "node:stream";
import { test } from "node:test";
import { checkAll, countSolutions } from "sudoku-validator-wasm";
import { SOLVED } from "../support/grids.js";

const ABORTED = { name: "AbortError" };

/** A signal that is aborted as soon as the event loop runs. */
function abortedSoon() {
  const controller = new AbortController();
  setImmediate(() => controller.abort());
  return controller.signal;
}

test("an abort closes a Node stream that waits for data", async () => {
  const stream = new PassThrough();
  stream.write(`${SOLVED}\n`);
  await assert.rejects(checkAll(stream, { signal: abortedSoon() }), ABORTED);
  assert.ok(stream.destroyed);
});

test("a stream that was never read is closed, and its missing file raises nothing", async () => {
  for (const options of [{ signal: AbortSignal.abort() }, { size: 3 }]) {
    const stream = createReadStream("no such file");
    await assert.rejects(checkAll(stream, options), options.signal ? ABORTED : RangeError);
    assert.ok(stream.destroyed);
    await new Promise((resolve) => stream.on("close", resolve));
  }
});

test("a web stream that was never read is cancelled", async () => {
  const events = new EventTarget();
  const cancelled = once(events, "cancel");
  const stream = new ReadableStream({ cancel: () => events.dispatchEvent(new Event("cancel")) });
  await assert.rejects(checkAll(stream, { signal: AbortSignal.abort() }), ABORTED);
  await cancelled;
});

test("a slow callback does not hold off the signal", async (t) => {
  let time = 0;
  t.mock.method(performance, "now", () => time);
  const options = { signal: abortedSoon(), onRecord: () => void (time += 20) };
  await assert.rejects(checkAll(`${SOLVED}\n`.repeat(500), options), ABORTED);
  assert.equal(time, 20);
});

test("nor do empty chunks, even if the clock stands still", async (t) => {
  t.mock.method(performance, "now", () => 0);
  for (const chunk of ["", new Uint8Array(0)]) {
    const source = (async function* () {
      for (let i = 0; i < 10_000; i++) yield chunk;
    })();
    await assert.rejects(checkAll(source, { signal: abortedSoon() }), ABORTED);
  }
});

test("a search stops though the clock stands still", (t) => {
  t.mock.method(performance, "now", () => 0);
  const options = { limit: Infinity, timeoutMs: 20 };
  assert.equal(countSolutions(".".repeat(81), options).status, "undecided");
});
