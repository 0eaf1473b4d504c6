// Gives a puzzle to an attempt that is already on the board.
import { edit } from "./commands.js";
import type { Command } from "./commands.js";
import { countFilled, hasEntries, hasOwnRules, newId } from "./document.js";
import type { GridDocument, Sheet } from "./document.js";
import { isAttemptAtVariant, isPuzzleOf } from "./givens.js";
import { hasLink } from "./link.js";
import { readLike } from "./placing.js";
import { isSameBox, sizeOf, usualBoxOf } from "./shape.js";
import { commit, withNotice } from "./state.js";
import type { Change, State } from "./state.js";
import { bufferOf, workOn } from "./work.js";
import type { Work } from "./work.js";

const cluesOf = ({ puzzle, attempt }: Sheet) => puzzle.givens ?? attempt.cells;

const holdsAttempt = (sheet: Sheet) => sheet.puzzle.givens !== null && hasEntries(sheet);

/** A puzzle brings the boxes and rules that it states, and takes none of the board's away. */
function commandsToSupply(sheet: Sheet): Command[] {
  const { box, rules, regions, variant } = sheet.puzzle;
  const commands = rules.map((rule): Command => ({ type: "set-rule", rule, isOn: true }));
  if (!isSameBox(box, usualBoxOf(sizeOf({ box })))) commands.push({ type: "set-box", box });
  if (hasOwnRules(sheet.puzzle)) {
    commands.push({ type: "set-variant", variant }, { type: "set-regions", regions });
  }
  return [...commands, { type: "set-givens", givens: cluesOf(sheet) }];
}

const isPuzzleFor = (sheet: Sheet, { attempt: { cells } }: Sheet) =>
  hasOwnRules(sheet.puzzle)
    ? countFilled(cells) > countFilled(cluesOf(sheet)) && isAttemptAtVariant(sheet.puzzle, cells)
    : isPuzzleOf(cluesOf(sheet), cells);

function withPuzzle(state: State, work: Work, puzzle: Sheet): State {
  const document = edit(work.document, ...commandsToSupply(puzzle));
  const next = commit(state, { ...work, document, buffer: bufferOf(document) });
  return withNotice({ ...next, isMarkingGivens: false }, "The puzzle’s givens are now marked.");
}

/** The puzzle that a text holds for this board, if it holds a grid of its size. */
export function puzzleIn(text: string, document: GridDocument): Sheet | null {
  const reading = readLike(document, text);
  const fits = "sheet" in reading && sizeOf(reading.sheet.puzzle) === sizeOf(document.puzzle);
  return fits ? reading.sheet : null;
}

export const supplyPuzzle =
  (puzzle: Sheet): Change =>
  (state) =>
    withPuzzle(state, state, puzzle);

/** The page asks for the puzzle while givens are being marked, and after looking without them. */
export function askedForPuzzle(state: State, text: string): Sheet | null {
  const { document, searches, isMarkingGivens } = state;
  const isAsking = isMarkingGivens || (searches.question === "mistake" && !document.puzzle.givens);
  const sheet = isAsking ? puzzleIn(text, document) : null;
  // A link to somebody's attempt is meant to be opened.
  if (!sheet || (hasLink(text) && holdsAttempt(sheet))) return null;
  return isPuzzleFor(sheet, document) ? sheet : null;
}

const lacksStatedGivens = ({ puzzle }: Sheet) => !puzzle.givens || puzzle.areGivensAssumed;

/** If the puzzle that has just arrived belongs to the grid before it, the change that joins them. */
export function joinWithEarlierGrid(state: State): Change | null {
  const { document, past } = state;
  const [earlier] = past;
  if (!earlier || earlier.document.id === document.id || state.list) return null;
  if (holdsAttempt(document)) return null;
  if (!lacksStatedGivens(earlier.document) || hasOwnRules(earlier.document.puzzle)) return null;
  if (!isPuzzleFor(document, earlier.document)) return null;
  return (current) => withPuzzle(current, earlier, document);
}

/** A grid that did not look like an attempt at the variant before it may be a bad one. */
export function joinWithEarlierVariant({ document, past, list }: State): Change | null {
  const earlier = past[0]?.document;
  if (!earlier || earlier.id === document.id || list || !hasOwnRules(earlier.puzzle)) return null;
  const { cells, marks } = document.attempt;
  const isPlain = !hasOwnRules(document.puzzle) && countFilled(cells) > 0;
  if (!isPlain || cells.length !== earlier.attempt.cells.length) return null;
  const joined = edit(earlier, { type: "write-all", cells }, { type: "set-marks", marks });
  return (state) => commit(state, workOn({ ...joined, id: newId() }));
}
