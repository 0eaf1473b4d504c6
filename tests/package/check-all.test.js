import assert from "node:assert/strict";
import { Readable } from "node:stream";
import { test } from "node:test";
import { checkAll, parse, validate } from "sudoku-validator-wasm";
import { FORMS } from "../support/forms.js";
import { PUZZLE, SOLVED, cellsOf, changed, rowsOf, spacedText } from "../support/grids.js";

const MIXED = [
  "Énigmes 🙂",
  `${PUZZLE},${SOLVED}`,
  changed(SOLVED, 0, "3"),
  PUZZLE,
  `${PUZZLE},${SOLVED}`,
  SOLVED.slice(1),
  `${changed(PUZZLE, 2, "1")},${SOLVED}`,
  spacedText(cellsOf(SOLVED)).replace("5", "５"),
  changed(SOLVED, 3, "🙂"),
  SOLVED,
].join("\r\n");
const MANY = `${PUZZLE},${SOLVED}\n`.repeat(5000);

async function reportsOf(source, options) {
  const reports = [];
  const summary = await checkAll(source, {
    ...options,
    onRecord: (report) => reports.push(report),
  });
  assert.equal(summary.records, reports.length);
  return reports;
}

async function* chunks(...parts) {
  yield* parts;
}

test("each record is counted once, with its line and its reason", async () => {
  const problems = [];
  const summary = await checkAll(MIXED, { onProblem: (report) => problems.push(report) });
  assert.deepEqual(summary, {
    records: 9,
    passed: 4,
    failed: 5,
    counts: {
      solved: 4,
      unique: 0,
      incomplete: 1,
      invalid: 2,
      unreadable: 2,
      unsolvable: 0,
      multiple: 0,
      undecided: 0,
    },
  });
  assert.deepEqual(
    problems.map(({ index, line, status, message }) => [
      index,
      line,
      status,
      message.split(". ")[0],
    ]),
    [
      [1, 3, "invalid", "Row 1 has two 3s, at r1c1 and r1c2, and no 5"],
      [2, 4, "incomplete", "The grid is unfinished, with 51 empty cells."],
      [4, 6, "unreadable", "The grid has 80 cells; a 9×9 grid needs 81."],
      [5, 7, "invalid", "r1c3 is 4, but the puzzle gives 1 there."],
      [7, 17, "unreadable", 'r1c4 holds "🙂"; a cell is empty or holds one of 1 to 9.'],
    ],
  );
  assert.deepEqual([problems[3].grid.cells, problems[3].puzzle.cells[2]], [cellsOf(SOLVED), 1]);
  assert.deepEqual((await reportsOf(MIXED))[0], { index: 0, line: 2, status: "solved" });
});

test("where the text is cut makes no difference", async () => {
  const expected = await reportsOf(MIXED);
  const bytes = Buffer.from(MIXED);
  for (const whole of [bytes, MIXED, Buffer.from(`\ufeff${MIXED}`, "utf16le")]) {
    for (let cut = 0; cut <= whole.length; cut++) {
      assert.deepEqual(
        await reportsOf(chunks(whole.slice(0, cut), whole.slice(cut))),
        expected,
        `at ${cut}`,
      );
    }
  }
});

test("every source gives the same", async () => {
  const expected = await reportsOf(MIXED);
  const bytes = Buffer.from(MIXED);
  const blob = new Blob([bytes]);
  for (const source of [
    bytes,
    blob,
    blob.stream(),
    Readable.from([bytes]),
    chunks(...MIXED.split("")),
  ]) {
    assert.deepEqual(await reportsOf(source), expected);
  }
});

test("every form that parse reads is streamed", async () => {
  for (const { name, write } of FORMS) {
    const text = write(rowsOf(cellsOf(PUZZLE)));
    const [{ grid, line }] = parse(text);
    assert.deepEqual(
      (await reportsOf(text)).map((report) => [report.grid, report.line]),
      [[grid, line]],
      name,
    );
  }
});

test("an empty source is one unreadable record", async () => {
  for (const source of ["", new Uint8Array(0), chunks()]) {
    assert.deepEqual(
      (await reportsOf(source)).map(({ error }) => error.code),
      ["empty-input"],
    );
  }
});

test("with unique, a puzzle needs one solution, and a pair its answer too", async () => {
  const open = ".".repeat(81);
  const lines = [
    PUZZLE,
    open,
    changed(PUZZLE, 2, "1"),
    `${PUZZLE},${SOLVED}`,
    `${open},${SOLVED}`,
    `${PUZZLE},${PUZZLE}`,
  ];
  const reports = await reportsOf(lines.join("\n"), { unique: true });
  assert.deepEqual(
    reports.map(({ status }) => status),
    ["unique", "multiple", "unsolvable", "unique", "multiple", "incomplete"],
  );
  assert.equal(
    (await checkAll(".".repeat(625), { unique: true, timeoutMs: 0 })).counts.undecided,
    1,
  );
});

test("the rule options apply to every record", async () => {
  assert.equal((await checkAll(MANY, { diagonals: true })).counts.invalid, 5000);
  assert.equal((await checkAll(MANY, { puzzle: changed(PUZZLE, 2, "1") })).counts.invalid, 5000);
  assert.equal((await checkAll(MANY, { size: 4 })).counts.unreadable, 5000);
});

test("calls at once, and calls from a callback, do not disturb each other", async () => {
  const meddle = ({ index }) =>
    index % 1000 === 0 && validate(" ".repeat(index * 1000), { size: 4 });
  const summaries = await Promise.all([
    checkAll(MANY, { onRecord: meddle }),
    checkAll(MANY, { diagonals: true, onProblem: async (report) => meddle(report) }),
    checkAll(MANY, { unique: true }),
  ]);
  assert.deepEqual(
    summaries.map(({ records, passed }) => [records, passed]),
    [
      [5000, 5000],
      [5000, 0],
      [5000, 5000],
    ],
  );
});

test("a callback's promise is awaited, and progress runs to the end", async () => {
  let isBusy = false;
  const progress = [];
  const onProblem = async () => {
    assert.ok(!isBusy);
    isBusy = true;
    await new Promise(setImmediate);
    isBusy = false;
  };
  await checkAll(MANY + MIXED, { onProblem, onProgress: (now) => progress.push(now) });
  assert.ok(progress.length > 2);
  assert.deepEqual(progress.at(-1), { bytes: Buffer.byteLength(MANY + MIXED), records: 5010 });
});

test("a timer can abort an endless source, which is then closed", async () => {
  let isClosed = false;
  async function* endless() {
    try {
      for (;;) yield MANY;
    } finally {
      isClosed = true;
    }
  }
  const controller = new AbortController();
  setTimeout(() => controller.abort(new Error("Enough.")), 1);
  await assert.rejects(checkAll(endless(), { signal: controller.signal }), /Enough/);
  await new Promise(setImmediate);
  assert.ok(isClosed);
});

test("a source that never answers can be aborted", async () => {
  const controller = new AbortController();
  const check = checkAll(new ReadableStream(), { signal: controller.signal });
  setImmediate(() => controller.abort());
  await assert.rejects(check, { name: "AbortError" });
  await assert.rejects(checkAll(SOLVED, { signal: controller.signal }), { name: "AbortError" });
});

test("an error from the source, a callback or the options rejects", async () => {
  async function* broken() {
    yield MANY;
    throw new Error("Disk gone.");
  }
  await assert.rejects(checkAll(broken()), /Disk gone/);
  await assert.rejects(
    checkAll(PUZZLE, { onProblem: () => Promise.reject(new Error("No room.")) }),
    /No room/,
  );
  for (const call of [
    () => checkAll(7),
    () => checkAll(chunks(7)),
    () => checkAll(SOLVED, { onrecord() {} }),
  ]) {
    await assert.rejects(call(), TypeError);
  }
});

test("past detailLimit, a failure has its message and not its grids", async () => {
  const reports = [];
  const typo = changed(SOLVED, 0, "1");
  await checkAll([SOLVED, typo, typo], {
    detailLimit: 1,
    onProblem: (report) => reports.push(report),
  });
  assert.equal(reports[0].violations.length, 3);
  assert.deepEqual(reports[1], {
    index: 2,
    line: 3,
    status: "invalid",
    message: reports[0].message,
  });
  await assert.rejects(checkAll(SOLVED, { detailLimit: -1 }), RangeError);
  await assert.rejects(checkAll(SOLVED, { detailLimit: "1" }), TypeError);
});
