// The options that only the main entry has.

import type { Fields as BoundFields, Options as BoundOptions } from "#engine";
import { wellFormed } from "./engine.js";
import { OPTION_NAMES, checkType, copyPlainOptions, copyString } from "./options.js";
import { copyRules } from "./rules.js";
import type { CountOptions, ParseOptions } from "./types.js";
import { isObject } from "./values.js";

export const PARSE_OPTION_NAMES: readonly string[] = [...OPTION_NAMES, "fields"];

function copyFields(fields: unknown): BoundFields {
  if (!isObject(fields) || Array.isArray(fields)) {
    throw new TypeError('The fields option must be an object, such as { answer: "response" }.');
  }
  const { puzzle, answer, id, reference, group, ignore = [], ...others } = fields;
  for (const key of Object.keys(others)) {
    throw new TypeError(
      `Unknown key "${key}" in fields. The keys are puzzle, answer, id, reference, group and ignore.`,
    );
  }
  if (!Array.isArray(ignore) || !ignore.every((name) => typeof name === "string")) {
    throw new TypeError("The fields.ignore option must be an array of strings.");
  }
  return {
    puzzle: copyString("fields.puzzle", puzzle),
    answer: copyString("fields.answer", answer),
    id: copyString("fields.id", id),
    reference: copyString("fields.reference", reference),
    group: copyString("fields.group", group),
    ignore: Array.from(ignore, wellFormed),
  };
}

function copyLimit(limit: number): bigint {
  checkType("limit", limit, "number");
  const most = Math.min(limit, Number.MAX_SAFE_INTEGER);
  if (Number.isInteger(most) && most >= 1) return BigInt(most);
  throw new RangeError("The limit option must be a whole number from 1, or Infinity.");
}

/** `names` are the keys that the caller may use. */
export function copyOptions(
  options: ParseOptions & CountOptions,
  names = OPTION_NAMES,
): BoundOptions {
  const copy = copyPlainOptions(options, names) as BoundOptions;
  const { rules, fields, limit } = options;
  copy.rules = rules === undefined ? rules : copyRules(rules);
  copy.fields = fields === undefined ? fields : copyFields(fields);
  copy.limit = limit === undefined ? limit : copyLimit(limit);
  return copy;
}
