import {
  type Options,
  type RecordReport,
  type Summary,
  checkAll,
  findMistakes,
} from "../src/index.js";
import type { Flags } from "./arguments.js";
import { ExitStatus, raiseExitStatus } from "./exit-status.js";
import { Input, describeFileError } from "./files.js";
import { fieldsOf, readOptions } from "./options.js";
import type { Printer } from "./printer.js";
import { addCounts, addScores } from "./scores.js";

/** A file, and any file of its answers. */
type Inputs = [Input, Input?];

function addTo(total: Summary, part: Summary): void {
  for (const key of ["records", "passed", "failed"] as const) total[key] += part[key];
  addCounts(total.counts, part.counts);
  if (total.scores && part.scores) addScores(total.scores, part.scores);
  // Each file has fields of its own.
  delete total.fields;
}

const asksForField = ({ error }: RecordReport) =>
  error?.code === "several-records" && error.choices !== undefined;

/** Whether a fault lies in the file or the call, and not in one answer. */
function stopsGrading({ error }: RecordReport): boolean {
  if (!error) return false;
  return (
    error.choices !== undefined ||
    error.input !== "grid" ||
    ["empty-input", "no-grid", "binary"].includes(error.code)
  );
}

async function scoreFile(
  [input, answers]: Inputs,
  flags: Flags,
  options: Options,
  printer: Printer,
) {
  let fault: RecordReport | undefined;
  const summary = await checkAll(input.chunksUntilFault(), {
    ...options,
    fields: fieldsOf(flags),
    unique: flags.unique,
    score: true,
    answers: answers?.chunksUntilFault(),
    detailLimit: 0,
    onProblem(report) {
      if (stopsGrading(report) && (!fault || asksForField(report))) fault = report;
    },
    onProgress: ({ records }) => printer.flush(input, records),
  });
  if (fault && (asksForField(fault) || summary.counts.unreadable === summary.records)) {
    printer.failure(fault);
    raiseExitStatus(ExitStatus.Trouble);
  }
  return summary;
}

async function checkFile(
  [input, answers]: Inputs,
  flags: Flags,
  options: Options,
  printer: Printer,
) {
  let firstProblem: RecordReport | undefined;
  const showsReasons = !printer.hasReasonsInline;

  const summary = await checkAll(input.chunksUntilFault(), {
    ...options,
    fields: fieldsOf(flags),
    unique: flags.unique,
    report: flags.report,
    answers: answers?.chunksUntilFault(),
    // Only JSON shows more than a failure's message, but a lone failure's grid gives its fix.
    detailLimit: flags.json && !flags.summary ? Infinity : 1,
    onWarning: (warning) => printer.warning(warning),
    onRecord: flags.summary && !flags.report ? undefined : (report) => printer.verdict(report),
    onProblem(report) {
      if (!firstProblem || report.error)
        raiseExitStatus(report.error ? ExitStatus.Trouble : ExitStatus.Failed);
      firstProblem ??= report;
      const asks = report.error?.code === "several-records" && report.error.fields;
      if (showsReasons || asks) printer.failure(report);
    },
    onProgress: ({ records }) => printer.flush(input, records),
  });
  // A search for each of many records would take too long.
  if (
    summary.records === 1 &&
    showsReasons &&
    firstProblem?.grid &&
    firstProblem.status === "invalid" &&
    !firstProblem.unchecked &&
    !firstProblem.fixes &&
    firstProblem.keptGivens === undefined
  ) {
    const { grid, puzzle, alphabet, line } = firstProblem;
    const { rules = options.rules, regions = options.regions } = firstProblem;
    printer.fix(line, findMistakes(grid, { ...options, puzzle, alphabet, rules, regions }));
  }
  return summary;
}

export async function checkFiles(paths: string[], flags: Flags, printer: Printer): Promise<void> {
  const options = await readOptions(flags);
  let total: Summary | undefined;

  for (const path of paths) {
    const input = new Input(path);
    const inputs: Inputs =
      flags.answers === undefined ? [input] : [input, new Input(flags.answers)];
    try {
      printer.startFile(input.name, inputs[1]?.name);
      const summary = await (flags.score ? scoreFile : checkFile)(inputs, flags, options, printer);
      if (summary.fields) printer.roles(summary.fields);
      if (total) addTo(total, summary);
      total ??= summary;
      for (const read of inputs) if (read?.fault) throw read.fault;
    } catch (error) {
      const cause =
        (error as NodeJS.ErrnoException).syscall === "write" ? undefined : describeFileError(error);
      if (cause === undefined) throw error;
      const { name } = inputs.find((other) => other?.fault === error) ?? input;
      printer.fault(`${name}: ${cause}`);
      raiseExitStatus(ExitStatus.Trouble);
    }
  }
  if (flags.summary && total) printer.summary(total);
  if (total?.scores) printer.scores(total.scores);
  await printer.flush();
}
