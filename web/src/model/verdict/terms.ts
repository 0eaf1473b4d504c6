// The terms on which a verdict was reached, which are shown beside it.
import { kindOfType } from "../clues/kinds.js";
import { countFilled, isBlank } from "../document.js";
import type { Puzzle } from "../document.js";
import { validationOf } from "../findings.js";
import type { Check, List } from "../list.js";
import { boxesOf, sizeOf } from "../shape.js";
import type { State } from "../state.js";
import { hasLongValues } from "../typing.js";
import { NO_VARIANT } from "../variant.js";
import type { Variant } from "../variant.js";
import { counted, numeral, reasonOf } from "../words.js";

function nameClues({ clues }: Variant): string[] {
  const switches = clues.flatMap(({ type, cells }) =>
    cells ? [] : kindOfType(type).name.replace(/^./, (first) => first.toLowerCase()),
  );
  const drawn = clues.length - switches.length;
  return [...switches, ...(drawn > 0 ? [counted(drawn, "clue")] : [])];
}

/** "Classic 9×9", or "6×6, 3×2 boxes, diagonals, 12 clues" */
export function nameRules({
  box,
  rules,
  regions,
  variant = NO_VARIANT,
}: Pick<Puzzle, "box" | "rules"> & Partial<Puzzle>): string {
  const size = sizeOf({ box });
  const boxes = boxesOf(size).length > 1 ? [`${box.join("×")} boxes`] : [];
  const parts = [...(regions ? ["jigsaw"] : boxes), ...rules, ...nameClues(variant)];
  if (variant.unchecked.length > 0) parts.push("unchecked rules");
  return parts.length > 0 ? [`${size}×${size}`, ...parts].join(", ") : `Classic ${size}×${size}`;
}

function nameGivens({ givens, areGivensAssumed }: Puzzle): string {
  if (!givens) return "no givens";
  return counted(countFilled(givens), "given") + (areGivensAssumed ? ", as it arrived" : "");
}

function termsOfList({ settings }: List, roles: Check["roles"]): string[] {
  const { box, rules, alphabet } = settings;
  const fields = { ...roles, ...settings.fields };
  const anySize = rules.length > 0 ? `Any size, ${rules.join(", ")}` : "Classic, any size";
  return [
    box ? nameRules({ box, rules }) : anySize,
    alphabet && `symbols ${alphabet}`,
    fields.puzzle && `puzzles from “${fields.puzzle}”`,
    // Once the puzzle is named, the library looks for no answer by itself.
    fields.answer
      ? `answers from “${fields.answer}”`
      : settings.fields.puzzle && "no answer field chosen",
    !fields.puzzle && fields.reference && `compared with “${fields.reference}”`,
  ].filter((term): term is string => Boolean(term));
}

export function termsOf({ document, buffer, list, check, refusal }: State): string {
  if (refusal) return "";
  const unique = list?.settings.unique ? ["one solution required"] : [];
  if (list?.answers) unique.push(`solutions from ${list.answers.name}`);
  const { puzzle } = document;
  if (list && buffer.content.kind === "list")
    return [...termsOfList(list, check?.roles), ...unique].join(" · ");
  if (buffer.content.kind !== "grid") return "";
  if (isBlank(document)) return puzzle.rules.length > 0 ? nameRules(puzzle) : "";
  return [nameRules(puzzle), nameGivens(puzzle), ...unique].join(" · ");
}

/** Why a picked row failed, what the reader inferred or skipped, and how to type. */
export function notesOf(state: State): string[] {
  const { buffer, picked, document } = state;
  if (buffer.content.kind !== "grid" || state.refusal) return [];
  const validation = validationOf(state);
  const notes = [...buffer.content.notes];
  if (picked?.message && picked.status !== "invalid" && document.stage === "viewed") {
    notes.push(`Line ${numeral(picked.line)}: ${reasonOf(picked)}`);
  }
  if (buffer.content.isPaired) notes.push("The two grids were taken as a puzzle and its attempt.");
  if (validation && "notes" in validation) notes.push(...validation.notes.map((n) => n.message));
  if (hasLongValues(state) && !state.editor)
    notes.push("Type 12 as 1 then 2. For a lone 1, type 1 then Space.");
  return [...new Set(notes)];
}
