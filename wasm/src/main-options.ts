// The options that only the main entry has.

import type { Fields as BoundFields, Options as BoundOptions } from "#engine";
import { OPTION_NAMES, checkType, copyPlainOptions, copyString } from "./options.js";
import { copyRules } from "./rules.js";
import type { CountOptions, ParseOptions } from "./types.js";
import { isObject } from "./values.js";

export const PARSE_OPTION_NAMES: readonly string[] = [...OPTION_NAMES, "fields"];

function copyFields(fields: unknown): BoundFields {
  if (!isObject(fields) || Array.isArray(fields)) {
    throw new TypeError('The fields option must be an object, such as { answer: "response" }.');
  }
  const copy: BoundFields = { puzzle: undefined, answer: undefined, id: undefined };
  for (const [role, name] of Object.entries(fields)) {
    if (role !== "puzzle" && role !== "answer" && role !== "id") {
      throw new TypeError(`Unknown key "${role}" in fields. The keys are puzzle, answer and id.`);
    }
    copy[role] = copyString(`fields.${role}`, name);
  }
  return copy;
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
