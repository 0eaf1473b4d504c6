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

/** A file, and any file of its answers. */
type Inputs = [Input, Input?];

function addTo(total: Summary, part: Summary): void {
  for (const key of ["records", "passed", "failed"] as const) total[key] += part[key];
  for (const status of Object.keys(part.counts) as (keyof Summary["counts"])[]) {
    total.counts[status] = (total.counts[status] ?? 0) + (part.counts[status] ?? 0);
  }
}

async function checkFile(
  [input, answers]: Inputs,
  flags: Flags,
  options: Options,
  printer: Printer,
) {
  let firstProblem: RecordReport | undefined;
  const showsReasons = !printer.hasReasonsInline;
  printer.startFile(input.name, answers?.name);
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
      const rivals = report.error?.code === "several-records" ? report.error.fields : undefined;
      if (rivals) printer.askForAnswerField(report.line, rivals);
      else if (showsReasons) printer.failure(report);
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
      const summary = await checkFile(inputs, flags, options, printer);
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
  await printer.flush();
}
