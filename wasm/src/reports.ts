// A checker's reports as JavaScript has them: one flat object for each record.

import type * as Bound from "#engine";
import { addInfo } from "./ask.js";
import { addDefined, errorOf, gridOf, violationOf } from "./results.js";
import type { RecordReport, Summary } from "./types.js";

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
  const { title, warning, info, failure, vetting } = details;
  addDefined(report, { title, warning });
  if (failure) addFailure(report, failure);
  if (vetting) addDefined(report, vetting);
  return addInfo(report, info);
}

export function summaryOf({ counts, ...totals }: Bound.Summary): Summary {
  const { unconfirmed, ...others } = counts;
  return { ...totals, counts: unconfirmed > 0 ? counts : others };
}
