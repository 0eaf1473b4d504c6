// The share link's fragment. Links are public, so every version must open for ever: see
// docs/hosting.md.
import { SIZES, alphabetsOf, boxesOf, hasWindows, sizeOf } from "../model/sheet.js";
import type { Sheet } from "../model/sheet.js";

const VERSION = 1;
const VARIANTS = ["diagonals", "windoku"] as const;
const KEYS = ["v", "box", "rules", "symbols", "givens", "cells"];

const encodeCells = (cells: number[]) => cells.map((value) => value.toString(36)).join("");

export function encodeLink(sheet: Sheet): string {
  const rules = VARIANTS.filter((variant) => sheet[variant]).join(".");
  const fields = new URLSearchParams({ v: String(VERSION), box: sheet.box.join("x") });
  if (rules) fields.set("rules", rules);
  if (sheet.alphabet) fields.set("symbols", sheet.alphabet);
  if (sheet.givens) fields.set("givens", encodeCells(sheet.givens));
  // Last, so that a link that was cut short never passes for a whole one.
  fields.set("cells", encodeCells(sheet.cells));
  return fields.toString();
}

function decodeCells(field: string | null, size: number): number[] | null {
  if (field?.length !== size * size) return null;
  const cells = Array.from(field, (digit) => parseInt(digit, 36));
  return cells.every((value) => value <= size) ? cells : null;
}

function decodeVersion1(fields: URLSearchParams): Sheet | null {
  // An unknown field or rule is refused, since ignoring it could turn a wrong grid into "solved".
  const keys = [...fields.keys()];
  if (keys.some((key, index) => !KEYS.includes(key) || keys.indexOf(key) !== index)) return null;
  const rules = fields.get("rules")?.split(".") ?? [];
  if (!rules.every((rule) => VARIANTS.some((variant) => variant === rule))) return null;

  const box = SIZES.flatMap(boxesOf).find((shape) => shape.join("x") === fields.get("box"));
  if (!box) return null;
  const size = sizeOf({ box });
  const cells = decodeCells(fields.get("cells"), size);
  const givens = decodeCells(fields.get("givens"), size);
  const alphabet = fields.get("symbols");
  const windoku = rules.includes("windoku");

  if (!cells || (fields.has("givens") && !givens)) return null;
  if (alphabet !== null && !alphabetsOf(size).includes(alphabet)) return null;
  if (windoku && !hasWindows(box)) return null;
  return { box, cells, givens, alphabet, diagonals: rules.includes("diagonals"), windoku };
}

export function decodeLink(fragment: string): Sheet | "newer" | "damaged" {
  const fields = new URLSearchParams(fragment);
  const version = Number(fields.get("v"));
  if (version > VERSION) return "newer";
  return (version === 1 ? decodeVersion1(fields) : null) ?? "damaged";
}
