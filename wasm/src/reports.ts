// A checker's reports as JavaScript has them: one flat object for each record.

import type * as Bound from "#engine";
import { addInfo } from "./ask.js";
import { addDefined, errorOf, gridOf, violationOf } from "./results.js";
import type { RecordReport, Score, Summary } from "./types.js";

function addFailure(report: RecordReport, failure: Bound.Failure): void {
  const { error, grid, puzzle, violations } = failure;
  addDefined(report, failure);
  if (error) report.error = errorOf(error);
  if (grid) report.grid = gridOf(grid);
  if (grid?.marks?.length) report.marks = grid.marks;
  if (puzzle) report.puzzle = gridOf(puzzle);
  if (violations) report.violations = violations.map(violationOf);
}

export function reportOf({ index, line, status, id, details }: Bound.RecordReport): RecordReport {
  const report: RecordReport = { index, line, status };
  if (id !== undefined) report.id = id as string;
  if (!details) return report;
  const { title, warning, cells, info, failure, vetting } = details;
  addDefined(report, { title, warning, cells });
  if (failure) addFailure(report, failure);
  if (vetting) addDefined(report, vetting);
  return addInfo(report, info);
}

function countsOf(counts: Bound.Counts): Summary["counts"] {
  const { unconfirmed, ...others } = counts;
  return unconfirmed > 0 ? counts : others;
}

function scoreOf(score: Bound.Score): Score {
  const group = (score.group as string | undefined) ?? null;
  return { ...score, group, counts: countsOf(score.counts) };
}

export function summaryOf({ counts, fields, scores, ...totals }: Bound.Summary): Summary {
  const summary: Summary = { ...totals, counts: countsOf(counts) };
  if (fields) summary.fields = addDefined({}, { ...fields, ignore: undefined });
  if (scores) summary.scores = scores.map(scoreOf);
  return summary;
}
