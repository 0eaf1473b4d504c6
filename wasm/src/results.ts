// The core's results as JavaScript has them: with no field that is `undefined`, and with the parts
// of a template beside it. What they say is decided in the core.

import type * as Bound from "#plain-engine";
import type { Candidates, Grid, Reading, Unreadable, Validation, Violation } from "./types.js";

/** The fields that the core's results share. */
export type BoundReading = Pick<Bound.Validation, "cells" | "boxRows" | "details"> & {
  status: string;
};

/** Adds to `target` the fields of `source` that are not `undefined`. */
export function addDefined<Target extends object>(target: Target, source: object): Target {
  for (const key in source) {
    const value: unknown = source[key as keyof object];
    if (value !== undefined) (target as Record<string, unknown>)[key] = value;
  }
  return target;
}

export function gridOf({ size, box, cells }: Bound.Grid): Grid {
  return box ? { size, cells, box } : { size, cells };
}

/** `boxRows` is 0 for a jigsaw. */
export function squareOf(cells: number[], boxRows: number): Grid {
  const size = Math.sqrt(cells.length) | 0;
  return boxRows === 0 ? { size, cells } : { size, cells, box: [boxRows, (size / boxRows) | 0] };
}

export function errorOf({ parts, line, column, ...rest }: Bound.InputError): Unreadable["error"] {
  const place = line > 0 ? { line, column } : {};
  return { ...addDefined({}, rest), ...place, ...parts } as Unreadable["error"];
}

export function violationOf(bound: Bound.Violation): Violation {
  const { kind, value, given, expected, missing, house, rule, type, cells, message, template } =
    bound;
  let fields: object;
  if (kind === "duplicate") fields = { kind, value, missing, house, cells, message, template };
  else if (kind === "rule") fields = { kind, rule, type, cells, message, template };
  else if (kind === "changed-given") fields = { kind, given, value, cells, message, template };
  else fields = { kind, expected, value, cells, message, template };
  return Object.assign(fields, bound.parts) as unknown as Violation;
}

/** Throws if the fault is in the options. Any other error is data. */
export function throwIfOptionError(error: Bound.InputError | undefined): void {
  if (error?.input !== "options") return;
  throw new (error.code === "malformed-option" ? TypeError : RangeError)(error.message as string);
}

export function unreadable(error: Bound.InputError): Unreadable {
  throwIfOptionError(error);
  return { status: "unreadable", error: errorOf(error) };
}

/** The status and the reading of a result that has no error. */
export function readingOf({ status, cells, boxRows, details }: BoundReading): Reading {
  const reading = {
    status,
    grid: squareOf(cells, boxRows),
    notes: details?.notes ?? [],
  } as Reading;
  if (!details) return reading;
  if (details.puzzle) reading.puzzle = gridOf(details.puzzle);
  if (details.alphabet) reading.alphabet = details.alphabet as string;
  if (details.marks) reading.marks = details.marks;
  return reading;
}

export function validationOf(bound: Bound.Validation, reading: Reading): Validation {
  const result = reading as Validation & { violations: Violation[] };
  result.violations = bound.violations.map(violationOf);
  return result;
}

export function candidatesOf(bound: Bound.Candidates, reading: Reading): Candidates {
  return Object.assign(reading, { candidates: bound.candidates }) as Candidates;
}
