// Adds up the scores of several files, and lays them out as a table.
import type { Score, Summary } from "../src/index.js";
import { printable } from "./output.js";

type Counts = Summary["counts"];

export function addCounts(total: Counts, part: Counts): void {
  for (const status of Object.keys(part) as (keyof Counts)[]) {
    total[status] = (total[status] ?? 0) + (part[status] ?? 0);
  }
}

export function addScores(totals: Score[], parts: Score[]): void {
  const byGroup = new Map(totals.map((score) => [score.group, score]));
  for (const part of parts) {
    const total = byGroup.get(part.group);
    if (!total) {
      totals.push(part);
      continue;
    }
    total.records += part.records;
    total.passed += part.passed;
    total.cells.right += part.cells.right;
    total.cells.of += part.cells.of;
    addCounts(total.counts, part.counts);
  }
}

/** Rounded down, so that only a perfect score shows as 100%. */
const shareOf = (part: number, whole: number) =>
  whole === 0 ? "-" : `${(Math.floor((1000 * part) / whole) / 10).toFixed(1)}%`;

/** `by` is the field that the scores are grouped by, if there is one. */
export function tableOf(scores: Score[], by: string | undefined): string {
  const rows = [
    [printable(by ?? ""), "records", "passed", "share", "unreadable", "cells right"],
    ...scores.map(({ group, records, passed, counts, cells }) => [
      printable(group ?? (by === undefined ? "all" : "(none)")),
      String(records),
      String(passed),
      shareOf(passed, records),
      String(counts.unreadable),
      shareOf(cells.right, cells.of),
    ]),
  ];
  const widths: number[] = [];
  for (const row of rows)
    row.forEach((cell, at) => (widths[at] = Math.max(widths[at] ?? 0, cell.length)));
  const pad = (cell: string, at: number) =>
    at === 0 ? cell.padEnd(widths[at] ?? 0) : cell.padStart(widths[at] ?? 0);
  return rows.map((row) => `${row.map(pad).join("  ")}\n`).join("");
}
