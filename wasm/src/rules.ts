// Checks the types in a list of rules, and copies it. The core knows which fields each type of rule
// takes, and checks what they say.

import type { Rule as BoundRule } from "#engine";
import { wellFormed } from "./engine.js";
import { loader } from "./main-engine.js";
import type { Rule } from "./rule-types.js";
import { isInt32, isObject } from "./values.js";

const MOST_CHARACTERS = 2 << 20;

/** So many rules, with lists so long, are far below that, and are not measured. */
const FEW = 128;

const fieldsByType = /* @__PURE__ */ new Map<string, readonly string[]>();

/** The fields of a type of rule, or nothing if there is no such type. */
function fieldsOf(type: string): readonly string[] | undefined {
  const fields = fieldsByType.get(type) ?? loader.get().module.fieldsOfRule(wellFormed(type));
  if (fields) fieldsByType.set(type, fields);
  return fields;
}

/** Copies the fields of one rule, and words a fault to follow the rule's name. */
class FieldCopier {
  constructor(
    private readonly ruleName: string,
    private readonly field: string,
  ) {}

  copy(value: unknown): unknown {
    switch (this.field) {
      case "cells":
      case "circle":
      case "twins": {
        const shape = "an array of indexes or of names such as r1c2";
        return this.list(value, shape).map((cell) =>
          typeof cell === "string" && /^r/i.test(cell)
            ? wellFormed(cell)
            : this.number(cell, shape),
        );
      }
      case "values":
        return this.numbers(value, "an array of numbers");
      case "allowed": {
        const shape = "an array of pairs such as [1, 2]";
        const pairs = this.list(value, shape).map((pair) => this.numbers(pair, shape));
        return pairs.every((pair) => pair.length === 2) ? pairs : this.refuse(shape);
      }
      case "along":
        return typeof value === "string" ? value : this.refuse("row, column or box");
      default:
        // The core knows whether the number may be left out.
        return value === undefined ? value : this.number(value, "a number");
    }
  }

  private refuse(shape: string): never {
    throw new TypeError(`${this.ruleName} needs ${shape} in "${this.field}".`);
  }

  private list(value: unknown, shape: string): unknown[] {
    const isList = Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
    return isList ? Array.from(value as ArrayLike<unknown>) : this.refuse(shape);
  }

  private numbers(value: unknown, shape: string): number[] {
    return this.list(value, shape).map((item) => this.number(item, shape));
  }

  private number(value: unknown, shape: string): number {
    if (isInt32(value)) return value;
    if (!Number.isFinite(value)) this.refuse(shape);
    throw new RangeError(
      `${this.ruleName} has ${String(value)} in "${this.field}", which is not a whole number or is too large.`,
    );
  }
}

function copyRule(rule: unknown, index: number): BoundRule {
  if (!isObject(rule) || Array.isArray(rule))
    throw new TypeError(`rules[${index}] must be an object with a type.`);
  const { type } = rule;
  if (typeof type !== "string") throw new TypeError(`rules[${index}] needs a name in "type".`);
  const fields = fieldsOf(type);
  // The core refuses an unknown type, and lists those that it knows.
  if (!fields) return { type: wellFormed(type), cells: [], sum: undefined, details: undefined };

  const ruleName = `rules[${index}] (${type})`;
  for (const key in rule) {
    if (key === "type" || fields.includes(key) || rule[key] === undefined) continue;
    const taken = fields.join(" and ") || "only a type";
    throw new TypeError(
      `${ruleName} has the unknown field ${JSON.stringify(key)}. It takes ${taken}.`,
    );
  }
  const copy: Record<string, unknown> = { type, cells: [], sum: undefined, details: undefined };
  for (const field of fields) {
    const value = new FieldCopier(ruleName, field).copy(rule[field]);
    // Embind takes a field that is left out for `undefined`.
    if (field in copy) copy[field] = value;
    else copy["details"] = { [field]: value };
  }
  return copy as BoundRule;
}

const isShort = ({ cells, details }: BoundRule): boolean => cells.length < FEW && !details;

export function copyRules(rules: unknown): BoundRule[] {
  if (!Array.isArray(rules)) throw new TypeError("The rules option must be an array of rules.");
  const copies = Array.from(rules, copyRule);
  if (copies.length < FEW && copies.every(isShort)) return copies;
  if (JSON.stringify(copies).length <= MOST_CHARACTERS) return copies;
  throw new RangeError("The rules are too many or too long to check: over 2 MiB as JSON.");
}

/** A rule from the core, with just the fields of its type. */
export function ruleOf(bound: BoundRule): Rule<number> {
  const rule: Record<string, unknown> = { type: bound.type };
  const fields: Record<string, unknown> = { ...bound.details, ...bound };
  for (const field of fieldsOf(bound.type as string) ?? []) {
    const value = fields[field];
    if (value !== undefined) rule[field] = value;
  }
  return rule as Rule<number>;
}
