// The rows of a report on puzzles. The page saves the same, so nothing here may need Node.
import type { RecordReport } from "../src/types.js";

/** A report with its file. A duplicate's first copy may be in an earlier file. */
export interface Row extends RecordReport {
  file: string;
  duplicateFile?: string;
}

type Place = Pick<Row, "file" | "index" | "line">;

/** Finds the duplicates among the puzzles of several files, where `checkAll` sees only one. */
export class Duplicates {
  private readonly firsts = new Map<string, Place>();

  /** Returns the row, and for a duplicate a sentence about it. */
  add(file: string, report: RecordReport): [Row, string?] {
    const { signature, index, line } = report;
    const row: Row = { file, ...report };
    const first = signature === undefined ? undefined : this.firsts.get(signature);
    if (!first) {
      if (signature !== undefined) this.firsts.set(signature, { file, index, line });
      return [row];
    }
    row.duplicateOf = first.index;
    if (first.file !== file) row.duplicateFile = first.file;
    return [
      row,
      `The same puzzle as line ${first.line}${first.file === file ? "" : ` of ${first.file}`}.`,
    ];
  }
}

// prettier-ignore
const COLUMNS = [
  "file", "index", "line", "id", "title", "status", "hasAnswer", "clues", "minimal", "symmetry",
  "duplicateOf", "duplicateFile", "message",
] as const;

export const CSV_HEADER = `${COLUMNS.join()}\n`;

/** A spreadsheet would run text that starts as a formula does, and would reword "007" or "1/2". */
const NOT_TEXT = /^\s*[=+\-@]|^[\d\s.,:/%eE+-]*\d[\d\s.,:/%-]*$/;

const MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\\.?";
/** It would also reword "Mar 1" and "1-Mar" as dates, "5 pm" as a time, and "true" as a value. */
const NOT_WORDS = new RegExp(
  `^\\s*(${MONTH}[\\s/-]*\\d[\\d\\s,/-]*|\\d+[\\s./-]*${MONTH}[\\d\\s,/-]*|[\\d:]+\\s*[ap]m|true|false)\\s*$`,
  "i",
);

function cellOf(value: string | number | boolean | string[] = ""): string {
  if (typeof value !== "string") return Array.isArray(value) ? value.join(" ") : String(value);
  const text =
    (NOT_TEXT.test(value) || NOT_WORDS.test(value) ? "'" : "") + value.replace(/\p{Cc}/gu, " ");
  // Some spreadsheets part cells at a semicolon.
  return /[",;]/.test(text) ? `"${text.replace(/"/g, '""')}"` : text;
}

export const csvOf = (row: Row): string => `${COLUMNS.map((name) => cellOf(row[name])).join()}\n`;
