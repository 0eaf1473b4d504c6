import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { CLI, file, folder, run } from "../support/command.js";
import { PUZZLE, SOLVED, cellsOf, changed, spacedText } from "../support/grids.js";

const TYPO = changed(SOLVED, 40, "7");

test("nine lines in, true out", () => {
  assert.deepEqual(run([], `${spacedText(cellsOf(SOLVED))}\n`), {
    status: 0,
    stdout: "true\n",
    stderr: "",
  });
});

test("a single wrong grid gets its reasons and its fix", () => {
  assert.deepEqual(run([file("typo.txt", `# Monday\n${TYPO}`)]), {
    status: 1,
    stdout: "false\n",
    stderr:
      "typo.txt:2: Row 5 has two 7s, at r5c5 and r5c7, and no 5. " +
      "Column 5 has two 7s, at r1c5 and r5c5, and no 5. Box 5 has two 7s, at r4c4 and r5c5, and no 5.\n" +
      "typo.txt:2: Fix: A guess: the smallest change is r5c5 from 7 to 5. " +
      "Without the puzzle's givens, it may touch a printed clue. Give the puzzle with --puzzle.\n",
  });
});

test("a fix is stated as a fact only with the givens", () => {
  const { stderr } = run(["--puzzle", file("givens.txt", PUZZLE)], TYPO);
  assert.match(stderr, /^stdin:1: Fix: r5c5 is 7; it should be 5\.\n$/m);
});

test("tied fixes are listed, in the symbols of the file", () => {
  const fixes = run([], "BACD CDAB BADC DCBA").stderr.split("\n").slice(1, -1);
  assert.equal(fixes.length, 2);
  assert.match(fixes[0], /^stdin:1: Fix: A guess: one of the smallest changes is r.c1 from B to A/);
  assert.match(fixes[1], /^stdin:1: Or: Change r.c1 from B to A and r.c2 from A to B\.$/);
});

test("files, standard input and gzip are checked in order, past a missing file", () => {
  const packed = file("rows.csv.gz", gzipSync(`${SOLVED}\n`.repeat(20_000) + PUZZLE));
  const { status, stdout, stderr } = run(
    [file("one.txt", SOLVED), "gone.txt", "-", ".", packed],
    "what?",
  );
  assert.equal(stdout, `true\nfalse\n${"true\n".repeat(20_000)}false\n`);
  assert.deepEqual(stderr.split("\n"), [
    "gone.txt: No such file.",
    "stdin:1: No grid was found in the text.",
    ".: This is a folder, not a file.",
    "rows.csv.gz:20001: The grid is unfinished, with 51 empty cells.",
    "",
  ]);
  assert.equal(status, 2);
});

test("empty input and a cut gzip file are errors", () => {
  assert.deepEqual(run([]), {
    status: 2,
    stdout: "false\n",
    stderr: "stdin:1: The input is empty.\n",
  });
  const { status, stderr } = run([file("cut.gz", gzipSync(SOLVED).subarray(0, -6))]);
  assert.deepEqual([status, stderr], [2, "cut.gz: The gzip file is cut short.\n"]);
});

test("--summary and --json", () => {
  const files = [file("a.txt", `${SOLVED}\n${TYPO}`), file("b.txt", SOLVED)];
  const summary = run(["--summary", ...files]);
  assert.match(summary.stdout, /^records +3\npassed +2\nfailed +1\nsolved +2\n(.*\n)*invalid +1\n/);
  assert.equal(summary.status, 1);
  assert.equal(JSON.parse(run(["--summary", "--json", ...files]).stdout).counts.invalid, 1);

  const lines = run(["--json", ...files])
    .stdout.trim()
    .split("\n")
    .map(JSON.parse);
  assert.deepEqual(lines[2], { file: "b.txt", index: 0, line: 1, status: "solved" });
  assert.deepEqual([lines[1].status, lines[1].grid.cells], ["invalid", cellsOf(TYPO)]);
});

test("each flag reaches the rules", () => {
  const latin = "1234 2341 3412 4123";
  for (const [args, input, status] of [
    [["--unique"], PUZZLE, 0],
    [["--unique", "--timeout-ms", "Infinity"], ".".repeat(81), 1],
    [["--puzzle", file("puzzle.txt", PUZZLE)], SOLVED, 0],
    [["--puzzle", file("other.txt", changed(PUZZLE, 2, "1"))], SOLVED, 1],
    [["--size", "4"], SOLVED, 2],
    [["--box", "3x2"], "123456 345612 561234 214365 436521 652143", 0],
    [["--alphabet", "WORD"], "WORD RDWO OWDR DROW", 0],
    [["--diagonals"], SOLVED, 1],
    [["--regions", "aaaabbbbccccdddd"], latin, 0],
    [["--regions", file("regions.txt", "abcd\n".repeat(4))], latin, 0],
    [["--extra-houses", "[[0,14]]"], SOLVED, 1],
  ]) {
    assert.equal(run(args, input).status, status, args.join(" "));
  }
});

test("a data set is graded by the named field, and asks for it once", () => {
  const rows = file(
    "replies.csv",
    `key,given,solution,reply\na,${PUZZLE},${SOLVED},${TYPO}\nb,${PUZZLE},${SOLVED},${SOLVED}\n`,
  );
  assert.deepEqual(run([rows]), {
    status: 2,
    stdout: "false\nfalse\n",
    stderr:
      'replies.csv:2: The answer could be in "solution" or "reply". Name its field with --answer-field.\n',
  });
  const names = ["--answer-field", "reply", "--puzzle-field", "given", "--id-field", "key"];
  const { status, stdout } = run([...names, "--json", rows]);
  const reports = stdout.trim().split("\n").map(JSON.parse);
  assert.deepEqual(
    [status, ...reports.map((report) => `${report.id} ${report.status}`)],
    [1, "a invalid", "b solved"],
  );
});

test("an answer's frame does not set the boxes of --puzzle, and the reason says which would fit", () => {
  const tall = "12|34|56\n34|56|12\n56|12|34\n21|43|65\n43|65|21\n65|21|43";
  const bare = file("bare.txt", "......\n".repeat(6));
  const { status, stderr } = run(["--puzzle", bare], tall);
  assert.equal(status, 1);
  assert.match(stderr, /keeps them with 3×2 boxes/);
  assert.equal(run(["--puzzle", bare, "--box", "3x2"], tall).status, 0);
  assert.equal(run(["--puzzle", file("tall.txt", "..|..|..\n".repeat(6))], tall).status, 0);
});

test("a wrong call is one line and status 2", () => {
  for (const args of [
    ["--diagonal"],
    ["--size"],
    ["--size", "nine"],
    ["--size", "3"],
    ["--box", "33"],
    ["--extra-houses", "[1"],
    ["--puzzle", "gone.txt"],
    ["--puzzle", file("short.txt", PUZZLE.slice(1))],
    ["--puzzle", file("two.txt", `${PUZZLE}\n${PUZZLE}`)],
  ]) {
    const { status, stdout, stderr } = run(args, SOLVED);
    assert.deepEqual([status, stdout], [2, ""], args.join(" "));
    assert.match(stderr, /^sudoku-validator: .*\n$/);
  }
});

test("--help and --version", () => {
  assert.match(run(["--help"]).stdout, /^Usage: sudoku-validator/);
  assert.equal(
    run(["--version"]).stdout,
    `${JSON.parse(readFileSync("package.json", "utf8")).version}\n`,
  );
});

test("control characters in a file or its name are never echoed", () => {
  const name = file(
    "\x1b[2J\x9b.txt",
    `${SOLVED}\n${changed(SOLVED, 4, "\x9b")}\n\x1b[31m${SOLVED}\n${changed(SOLVED, 4, "\u202e")}`,
  );
  for (const args of [[name], ["--json", name], ["--puzzle", name]]) {
    const { status, stdout, stderr } = run(args);
    assert.equal(status, 2);
    assert.doesNotMatch((stdout + stderr).replaceAll("\n", ""), /[\p{Cc}\u202e]/u);
  }
});

test("colour and the progress bar are for terminals only", () => {
  // A clock that runs fast makes any check long enough for a bar.
  const fastClock = "let time = 0; performance.now = () => (time += 200);";
  const piped = { node: ["--require", join(folder, file("piped.cjs", fastClock))] };
  const terminal = `${fastClock} process.stdout.isTTY = process.stderr.isTTY = true;`;
  const onTerminal = { node: ["--require", join(folder, file("terminal.cjs", terminal))] };
  const args = [file("three.txt", `${SOLVED}\n`.repeat(3))];
  assert.deepEqual(run(args, "", piped), { status: 0, stdout: "true\n".repeat(3), stderr: "" });
  const { stdout } = run(args, "", onTerminal);
  assert.ok(stdout.includes("\x1b[32mtrue") && stdout.includes("100%"), stdout);
  assert.ok(!run(args, "", { ...onTerminal, env: { NO_COLOR: "1" } }).stdout.includes("[32m"));
});

test("it ends quietly when its reader goes away", async () => {
  const rows = file("many.txt", `${SOLVED}\n`.repeat(200_000));
  const child = spawn(process.execPath, [CLI, rows], { cwd: folder });
  let stderr = "";
  child.stderr.on("data", (text) => (stderr += text));
  await once(child.stdout, "data");
  child.stdout.destroy();
  assert.deepEqual([(await once(child, "close"))[0], stderr], [0, ""]);
});
