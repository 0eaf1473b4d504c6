import { validate } from "sudoku-validator-wasm";
import type { Note, Violation } from "sudoku-validator-wasm";
import { joinWithEarlierGrid, joinWithEarlierVariant } from "../attach-puzzle.js";
import { chooseTool } from "../clues/editor.js";
import { countFilled, hasEntries } from "../document.js";
import type { Sheet } from "../document.js";
import { applyFixes, ask, changeRules, dropGivens, markGivens, showFix } from "../editing.js";
import { outlookOf, validationOf, violationsOf } from "../findings.js";
import type { Outlook } from "../findings.js";
import { splitPair } from "../opening.js";
import { asPuzzle } from "../options.js";
import { faultOfRegions } from "../regions.js";
import { boxesOf, sizeOf } from "../shape.js";
import type { State } from "../state.js";
import { nameUnchecked } from "../variant.js";
import { counted, listed } from "../words.js";
import type { Offer, Verdict } from "./verdict.js";

const SHOW_MISTAKE = { label: "Show the mistake", change: ask("mistake"), isPrimary: true };
const SHOW_DIFFERENCES = {
  label: "Show where they differ",
  change: ask("differences"),
  isPrimary: true,
};
const SHOW_CONTRADICTION = { label: "Show the contradiction", change: ask("contradiction") };
const MARK_GIVENS = { label: "Mark the givens", change: markGivens(true), isPrimary: true };
const SHOW_FIX = { label: "Show the fix", change: showFix, isPrimary: true };
const PAINT = { label: "Paint the regions", change: chooseTool("regions"), isPrimary: true };
const HIDE = { label: "Hide", change: ask(null) };

const verdict = (tone: Verdict["tone"], title: string, detail: string, ...offers: Offer[]) => ({
  tone,
  title,
  detail,
  offers,
});

/** Where something is unchecked, nothing is called solved or unique. */
function ofUnchecked({ puzzle: { variant } }: Sheet, progress: string): Verdict {
  const unchecked = `Not checked: ${nameUnchecked(variant)}.`;
  return variant.solution
    ? verdict(
        "fine",
        "Agrees with the setter",
        `${progress}, and each digit is as in the stored solution. ${unchecked}`,
      )
    : verdict("doubtful", "Unconfirmed", `${progress}, and no known rule is broken. ${unchecked}`);
}

function ofSolved(sheet: Sheet): Verdict {
  const { rules, regions, variant, givens } = sheet.puzzle;
  if (variant.unchecked.length > 0) return ofUnchecked(sheet, "The grid is full");
  const parts = ["row", "column", regions ? "region" : "box"];
  if (rules.includes("diagonals")) parts.push("diagonal");
  if (rules.includes("windoku")) parts.push("window");
  if (variant.clues.length > 0) parts.push("clue");
  const kept = givens ? ", and the givens are kept" : "";
  return verdict("solved", "Solved", `Every ${listed(parts)} is right${kept}.`);
}

/** A right answer, in a list whose puzzles must each have one solution. */
function ofAnswerToPuzzle(sheet: Sheet, outlook: Outlook | "searching"): Verdict {
  const right = "The answer keeps the rules";
  switch (outlook) {
    case "multiple":
      return verdict(
        "doubtful",
        "Several solutions",
        `${right}, but is not the puzzle’s only one.`,
        SHOW_DIFFERENCES,
      );
    case "searching":
      return verdict("busy", "Still looking…", `${right}. Counting the puzzle’s solutions.`);
    case "undecided":
      return verdict(
        "doubtful",
        "Undecided",
        `${right}, but time ran out before the puzzle’s solutions were counted.`,
      );
    default:
      return ofSolved(sheet);
  }
}

function ofUnfinished({ document, list }: State, outlook: Outlook | "searching"): Verdict {
  const { cells } = document.attempt;
  const left = `${counted(cells.length - countFilled(cells), "cell")} left`;
  const isCounted = outlook === "unique" || outlook === "multiple" || outlook === "undecided";
  if (isCounted && document.puzzle.variant.unchecked.length > 0) return ofUnchecked(document, left);
  // With no entry there is no mistake to find, only clues that cannot all be kept.
  const isBare = document.puzzle.variant.clues.length > 0 && !hasEntries(document);
  switch (outlook) {
    case "lost-mark":
      return verdict(
        "doubtful",
        "A pencil mark is missing",
        `${left}, and one has lost its true digit.`,
        SHOW_MISTAKE,
      );
    case "unique":
      return verdict("fine", "No mistakes so far", `${left}, and exactly one solution.`);
    case "multiple": {
      const detail = `${left}, and several solutions.`;
      return list?.settings.unique
        ? verdict("doubtful", "Several solutions", detail, SHOW_DIFFERENCES)
        : verdict("fine", "No mistakes so far", detail, SHOW_DIFFERENCES);
    }
    case "searching":
      return verdict("busy", "Still looking…", `No repeats, and ${left}. Looking for solutions.`);
    case "undecided":
      return verdict(
        "doubtful",
        "Undecided",
        `No repeats, and ${left}. Time ran out before the solutions were counted.`,
      );
    case "unsolvable":
      return verdict(
        "doubtful",
        "Cannot be finished",
        `No repeats so far and ${left}, but there is no solution.`,
        ...(isBare
          ? [{ ...SHOW_CONTRADICTION, isPrimary: true }]
          : [SHOW_MISTAKE, SHOW_CONTRADICTION]),
      );
  }
}

/** The box shape that the library noticed would suit the grid, as an offer. */
function offerOtherBoxes({ puzzle, attempt }: Sheet, notes: Note[]): Offer[] {
  if (!notes.some(({ code }) => code === "other-box-shape")) return [];
  const box = boxesOf(sizeOf(puzzle)).find(
    (shape) =>
      validate(...asPuzzle({ ...puzzle, box: shape, rules: [] }, attempt.cells)).status !==
      "invalid",
  );
  if (!box) return [];
  return [{ label: `Use ${box.join("×")} boxes`, change: changeRules({ type: "set-box", box }) }];
}

function ofBroken(sheet: Sheet, violations: Violation[], notes: Note[]): Verdict {
  if (violations.length === 0) {
    const detail = "An entry differs from the setter’s stored solution.";
    return verdict("broken", "There is a mistake", detail, SHOW_MISTAKE);
  }
  const clues = new Set(violations.flatMap((found) => (found.kind === "rule" ? found.rule : [])));
  const changed = violations.filter(({ kind }) => kind === "changed-given").length;
  const repeats = violations.filter(({ kind }) => kind === "duplicate").length;
  const faults = [];
  const offers = [SHOW_MISTAKE, ...offerOtherBoxes(sheet, notes)];
  if (repeats > 0) faults.push(counted(repeats, "repeat"));
  if (clues.size > 0) faults.push(counted(clues.size, "broken clue"));
  if (changed > 0) {
    faults.push(counted(changed, "changed given"));
    offers.push({ label: "Check without the givens", change: dropGivens });
  }
  return verdict(
    "broken",
    "Breaks the rules",
    `${listed(faults)}, ringed on the board.`,
    ...offers,
  );
}

function judge(state: State): Verdict {
  const misfit = faultOfRegions(state.document.puzzle.regions);
  if (misfit)
    return verdict(
      "doubtful",
      "The regions do not fit yet",
      misfit,
      ...(state.editor ? [] : [PAINT]),
    );
  const validation = validationOf(state);
  const outlook = outlookOf(state);
  switch (validation?.status) {
    case "solved":
      return outlook ? ofAnswerToPuzzle(state.document, outlook) : ofSolved(state.document);
    case "incomplete":
      return ofUnfinished(state, outlook ?? "searching");
    case "invalid":
      return ofBroken(state.document, violationsOf(state), validation.notes);
    case "unconfirmed":
      return ofSolved(state.document);
    case "unreadable":
      return verdict("doubtful", "Could not be read", validation.error.message);
    case undefined:
      return verdict("idle", "Check a Sudoku", "Paste one anywhere, or type it on the board.");
  }
}

/** What can be done with the answer to a question. */
function offersAfter({ searches: { question, answer, isFixShown }, document }: State): Offer[] {
  const isUnsure = answer?.kind === "guess" || answer?.kind === "none";
  const needsGivens = question === "mistake" && isUnsure && !document.puzzle.givens;
  const offers: Offer[] = needsGivens ? [MARK_GIVENS, HIDE] : [HIDE];
  if (answer && "hint" in answer && !isFixShown)
    return [{ ...SHOW_FIX, isPrimary: !needsGivens }, ...offers];
  if (answer?.kind === "guess")
    return [{ label: "Apply this guess", change: applyFixes }, ...offers];
  if (answer?.kind !== "fix") return offers;
  return [{ label: "Apply the fix", change: applyFixes, isPrimary: true }, ...offers];
}

/** Other ways to take what has just arrived. */
function offerOtherReadings(state: State): Offer[] {
  const { content } = state.buffer;
  if (content.kind === "grid" && content.isPaired) {
    return [{ label: "Check the two grids separately", change: splitPair }];
  }
  const resume = joinWithEarlierVariant(state);
  if (resume) return [{ label: "Check by the last puzzle’s rules", change: resume }];
  const join = joinWithEarlierGrid(state);
  return join ? [{ label: "Use as the last grid’s givens", change: join }] : [];
}

export function verdictOfGrid(state: State): Verdict {
  const judged = judge(state);
  if (state.isMarkingGivens) return { ...judged, offers: [] };
  if (state.searches.question) return { ...judged, offers: offersAfter(state) };
  return { ...judged, offers: [...judged.offers, ...offerOtherReadings(state)] };
}
