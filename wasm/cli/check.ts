import { existsSync, readFileSync } from "node:fs";
import {
  type Options,
  type RecordReport,
  type Summary,
  checkAll,
  findMistakes,
  parse,
} from "../src/index.js";
import { type Flags, UsageError, optionsOf } from "./arguments.js";
import { Input, describeFileError } from "./files.js";
import type { Printer } from "./printer.js";

/** More than `parse` takes, so that it can refuse the file. */
const MOST_PUZZLE_BYTES = 17 << 20;

export const enum ExitStatus {
  Passed,
  Failed,
  Trouble,
}

/** The package's errors about options, as errors about flags. */
function checked<T>(task: () => T): T {
  try {
    return task();
  } catch (error) {
    if (error instanceof TypeError || error instanceof RangeError)
      throw new UsageError(error.message);
    throw error;
  }
}

async function readPuzzle(path: string, options: Options) {
  const chunks = [];
  let length = 0;
  for await (const chunk of new Input(path).chunks()) {
    chunks.push(chunk.slice());
    if ((length += chunk.length) > MOST_PUZZLE_BYTES) break;
  }
  const records = parse(Buffer.concat(chunks), options);
  for (const record of records) {
    if (record.status === "unreadable") {
      throw new UsageError(`${path}:${record.error.line ?? 1}: ${record.error.message}`);
    }
    if (records.length === 1) return record.puzzle ?? record.grid;
  }
  throw new UsageError(`${path} holds ${records.length} records; --puzzle takes one.`);
}

async function fromFile<T>(path: string, read: () => T | Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    const cause = describeFileError(error);
    throw cause === undefined ? error : new UsageError(`${path}: ${cause}`);
  }
}

async function readOptions(flags: Flags): Promise<Options> {
  const options = optionsOf(flags);
  const { regions, puzzle } = flags;
  if (regions !== undefined && existsSync(regions)) {
    options.regions = await fromFile(regions, () => readFileSync(regions, "utf8"));
  }
  checked(() => parse("", options));
  if (puzzle !== undefined)
    options.puzzle = await fromFile(puzzle, () => readPuzzle(puzzle, options));
  return options;
}

function addTo(total: Summary, part: Summary): void {
  for (const key of ["records", "passed", "failed"] as const) total[key] += part[key];
  for (const status of Object.keys(part.counts) as (keyof Summary["counts"])[]) {
    total.counts[status] += part.counts[status];
  }
}

async function checkFile(input: Input, flags: Flags, options: Options, printer: Printer) {
  let firstProblem: RecordReport | undefined;
  const showsReasons = !flags.json || flags.summary;
  printer.startFile(input.name);
  const summary = await checkAll(input.chunks(), {
    ...options,
    unique: flags.unique,
    onRecord: flags.summary ? undefined : (report) => printer.verdict(report),
    onProblem(report) {
      firstProblem ??= report;
      if (showsReasons) printer.reason(report.line, report.message ?? "");
    },
    onProgress: ({ records }) => printer.flush(input, records),
  });
  // A search for each of many records would take too long.
  if (
    summary.records === 1 &&
    showsReasons &&
    firstProblem?.grid &&
    firstProblem.status === "invalid"
  ) {
    const { grid, puzzle, line } = firstProblem;
    printer.fix(line, findMistakes(grid, { ...options, puzzle }));
  }
  return summary;
}

export async function checkFiles(
  paths: string[],
  flags: Flags,
  printer: Printer,
): Promise<ExitStatus> {
  const options = await readOptions(flags);
  let total: Summary | undefined;
  let hasTrouble = false;
  for (const path of paths) {
    const input = new Input(path);
    try {
      const summary = await checkFile(input, flags, options, printer);
      if (total) addTo(total, summary);
      total ??= summary;
    } catch (error) {
      const cause =
        (error as NodeJS.ErrnoException).syscall === "write" ? undefined : describeFileError(error);
      if (cause === undefined) throw error;
      printer.fault(`${input.name}: ${cause}`);
      hasTrouble = true;
    }
  }
  if (flags.summary && total) printer.summary(total);
  await printer.flush();
  if (hasTrouble || !total || total.counts.unreadable > 0) return ExitStatus.Trouble;
  return total.failed > 0 ? ExitStatus.Failed : ExitStatus.Passed;
}
