import type { Checker, MainModule, Step } from "#engine";
import type { Engine } from "./engine.js";
import { sendGrid } from "./input.js";
import { loader } from "./main-engine.js";
import { PARSE_OPTION_NAMES, copyOptions } from "./main-options.js";
import { checkType, timeoutOf } from "./options.js";
import { reportOf, summaryOf } from "./reports.js";
import { throwIfOptionError } from "./results.js";
import { type Pieces, piecesOf, pullerOf, stop, throwIfAborted, unlessAborted } from "./sources.js";
import type { CheckAllOptions, Source, Summary, Warning } from "./types.js";
import { isObject } from "./values.js";

const CALLBACKS = ["onRecord", "onProblem", "onProgress", "onWarning"] as const;
/** The core counts in 32 bits. */
const MOST_RECORDS = 2 ** 32 - 1;
const MS_BETWEEN_PAUSES = 12;
/** For an edge runtime, whose clock stands still until the event loop runs. */
const MOST_STEPS_BETWEEN_PAUSES = 256;

const isThenable = (value: unknown): value is PromiseLike<unknown> =>
  isObject(value) && typeof value["then"] === "function";

function letEventLoopRun(): Promise<void> {
  // Node's setImmediate has none of the delay of a timer.
  const { setImmediate } = globalThis as { setImmediate?: (task: () => void) => unknown };
  return new Promise((resolve) => (setImmediate ?? setTimeout)(resolve));
}

/** One call of `checkAll`. All its state is here or in its own checker, so calls can interleave. */
class Check {
  private bytes = 0;
  private lastPause = performance.now();
  private steps = 0;

  constructor(
    private readonly engine: Engine<MainModule>,
    private readonly checker: Checker,
    private readonly options: CheckAllOptions,
  ) {}

  async readAll(source: Pieces, answers = source): Promise<Summary> {
    try {
      throwIfOptionError(this.checker.error());
      throwIfAborted(this.options.signal);
      for (let next: Step["next"] = "source"; next !== "end"; next = await this.step()) {
        if (next !== "step") await this.feed({ source, answers }[next], next === "source");
      }
      return summaryOf(this.checker.summary());
    } finally {
      this.checker.delete();
    }
  }

  private async feed(pieces: Pieces, isCounted: boolean): Promise<void> {
    const { engine, checker } = this;
    const { value: piece } = await pieces.next();
    if (piece === undefined) {
      checker.endSource();
    } else if (typeof piece !== "string" && "grid" in piece) {
      const { length, isText, other } = sendGrid(engine, piece.grid);
      checker.addGrid(length, isText, other);
    } else {
      const length = typeof piece === "string" ? engine.writeText(piece) : engine.writeBytes(piece);
      checker.addText(length);
      if (isCounted) this.bytes += length;
    }
  }

  private async step(): Promise<Step["next"]> {
    const { checker, options } = this;
    const step = checker.step();
    await this.report(step.reports);
    if (step.warning) await this.wait(options.onWarning?.(step.warning as Warning));
    await this.wait(options.onProgress?.({ bytes: this.bytes, records: step.records }));
    if (++this.steps >= MOST_STEPS_BETWEEN_PAUSES || this.isPauseDue()) await this.pause();
    throwIfAborted(options.signal);
    return step.next;
  }

  private isPauseDue(): boolean {
    return performance.now() - this.lastPause >= MS_BETWEEN_PAUSES;
  }

  private async pause(): Promise<void> {
    await letEventLoopRun();
    this.lastPause = performance.now();
    this.steps = 0;
  }

  private async report(reports: Step["reports"]): Promise<void> {
    const { onRecord, onProblem, signal } = this.options;
    for (const bound of reports) {
      if (this.isPauseDue()) await this.pause();
      throwIfAborted(signal);
      const report = reportOf(bound);
      // An await for each record would cost more than its check.
      const recorded = onRecord?.(report);
      if (isThenable(recorded)) await this.wait(recorded);
      const reported = bound.details?.failure && onProblem?.(report);
      if (isThenable(reported)) await this.wait(reported);
    }
  }

  private wait(value: unknown): Promise<unknown> {
    return unlessAborted(Promise.resolve(value), this.options.signal);
  }
}

function startCheck(options: CheckAllOptions): Check {
  const given = Object(options) as CheckAllOptions;
  const { unique, report, score, answers, signal, onRecord, onProblem } = given;
  const { detailLimit = Infinity } = given;
  const timeoutMs = timeoutOf(options);
  checkType("unique", unique, "boolean");
  checkType("report", report, "boolean");
  checkType("score", score, "boolean");
  checkType("detailLimit", detailLimit, "number");
  if (!(detailLimit >= 0)) throw new RangeError("The detailLimit option must be 0 or more.");
  for (const name of CALLBACKS) checkType(name, given[name], "function");
  if (signal !== undefined && !(isObject(signal) && "aborted" in signal)) {
    throw new TypeError("The signal option must be an AbortSignal.");
  }
  if (answers !== undefined && given.puzzle !== undefined) {
    throw new TypeError("The answers and puzzle options cannot be used together.");
  }
  const names = [
    ...PARSE_OPTION_NAMES,
    "unique",
    "report",
    "score",
    "answers",
    "detailLimit",
    "signal",
    ...CALLBACKS,
  ];
  const copy = copyOptions(options, names);
  const engine = loader.get();
  const checker = new engine.module.Checker({
    options: copy,
    unique: unique ?? false,
    report: report ?? false,
    score: score ?? false,
    answers: answers !== undefined,
    reports: onRecord ? "all" : onProblem ? "failures" : "none",
    detailLimit: Math.min(detailLimit, MOST_RECORDS),
    timeoutMs,
  });
  return new Check(engine, checker, options);
}

/**
 * Checks every record of a text of any length, in constant memory, or each grid of an array. A
 * string is the text itself, not a path. The promise rejects on a wrong option, on abort, and on an
 * error from a source or from a callback, and the sources are then closed.
 */
export async function checkAll(source: Source, options: CheckAllOptions = {}): Promise<Summary> {
  const puller = pullerOf(source);
  let second;
  try {
    const { answers, signal } = Object(options) as CheckAllOptions;
    second = answers === undefined ? answers : pullerOf(answers);
    return await startCheck(options).readAll(
      piecesOf(puller, signal),
      second && piecesOf(second, signal),
    );
  } catch (error) {
    stop(puller);
    if (second) stop(second);
    throw error;
  }
}
