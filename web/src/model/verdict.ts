// Puts the state into words, and says what can be asked next.
import { validate } from "sudoku-validator-wasm";
import type { Note, Unreadable, Violation } from "sudoku-validator-wasm";
import { applyFixes, ask, recheck, setBox, settleAlphabet, toggleGivens } from "./actions.js";
import { countFailed } from "./batch.js";
import type { Batch } from "./batch.js";
import { alphabetsOf, boxesOf, countFilled, gridOf, rulesOf, sizeOf } from "./sheet.js";
import type { Sheet } from "./sheet.js";
import type { Outlook, State } from "./state.js";
import type { Change } from "./store.js";
import { counted, numeral } from "./words.js";

export interface Offer {
  label: string;
  change: Change;
}

export interface Verdict {
  tone: "idle" | "busy" | "solved" | "fine" | "doubtful" | "broken";
  title: string;
  detail: string;
  offers?: Offer[];
}

const SHOW_MISTAKE = { label: "Show the mistake", change: ask("mistake") };
const SHOW_DIFFERENCES = { label: "Show where they differ", change: ask("differences") };
const SHOW_CONTRADICTION = { label: "Show the contradiction", change: ask("contradiction") };
const HIDE = { label: "Hide", change: ask(null) };

function ofSolved({ diagonals, windoku, givens }: Sheet): Verdict {
  const houses = ["row", "column", "box"];
  if (diagonals) houses.push("diagonal");
  if (windoku) houses.push("window");
  const list = houses.join(", ").replace(/, (?=\w+$)/, " and ");
  const detail = `Every ${list} is right${givens ? ", and the givens are kept" : ""}.`;
  return { tone: "solved", title: "Solved", detail };
}

function ofUnfinished({ cells }: Sheet, outlook: Outlook): Verdict {
  const left = `${counted(cells.length - countFilled(cells), "cell")} left`;
  const fine = { tone: "fine", title: "No mistakes so far" } as const;
  switch (outlook) {
    case "unique":
      return { ...fine, detail: `${left}, and exactly one solution.` };
    case "multiple":
      return { ...fine, detail: `${left}, and several solutions.`, offers: [SHOW_DIFFERENCES] };
    case "searching":
      return { ...fine, tone: "busy", detail: `${left}. Looking for solutions…` };
    case "undecided":
      return { ...fine, detail: `${left}. Time ran out before the solutions were counted.` };
    case "unsolvable":
      return {
        tone: "doubtful",
        title: "Cannot be finished",
        detail: `No repeats so far and ${left}, but there is no solution.`,
        offers: [SHOW_MISTAKE, SHOW_CONTRADICTION],
      };
  }
}

/** The box shape that the library noticed would suit the grid, as an offer. */
function offerOtherBoxes(sheet: Sheet, notes: Note[]): Offer[] {
  if (!notes.some(({ code }) => code === "other-box-shape")) return [];
  const box = boxesOf(sizeOf(sheet)).find(
    (shape) => validate(gridOf({ ...sheet, box: shape }), rulesOf(sheet)).status !== "invalid",
  );
  return box ? [{ label: `Use ${box.join("×")} boxes`, change: setBox(box) }] : [];
}

function ofBroken(sheet: Sheet, violations: Violation[], notes: Note[]): Verdict {
  const changed = violations.filter(({ kind }) => kind === "changed-given").length;
  const repeats = violations.length - changed;
  const faults = [];
  const offers = [...offerOtherBoxes(sheet, notes), SHOW_MISTAKE];
  if (repeats > 0) faults.push(counted(repeats, "repeat"));
  if (changed > 0) {
    faults.push(counted(changed, "changed given"));
    offers.push({ label: "Check without the givens", change: toggleGivens });
  }
  const detail = `${faults.join(" and ")}, ringed on the board.`;
  return { tone: "broken", title: "Breaks the rules", detail, offers };
}

/** Where the library's message names an option, which a player cannot pass, the page has its own. */
function ofUnreadable({ code, message }: Unreadable["error"]): Verdict {
  const verdict = { tone: "doubtful", title: "Could not be read", detail: message } as const;
  if (code === "needs-regions") {
    const detail = "A grid of this size has no boxes, and this page does not check jigsaws.";
    return { ...verdict, detail };
  }
  if (code !== "ambiguous-alphabet") return verdict;
  const [fromOne = "", fromZero = ""] = alphabetsOf(16);
  return {
    ...verdict,
    detail: "In this grid, 0 could be an empty cell or a symbol.",
    offers: [
      { label: "0 is an empty cell", change: settleAlphabet(fromOne) },
      { label: "0 is a symbol", change: settleAlphabet(fromZero) },
    ],
  };
}

const PARTLY_CHECKED = "Not every grid was checked.";

function ofBatch(batch: Batch): Verdict {
  const failed = countFailed(batch);
  const grids = counted(batch.records, "grid");
  switch (batch.phase) {
    case "running":
      // Constant, so that a screen reader does not read out every step of the count.
      return { tone: "busy", title: "Checking the grids…", detail: "Problems appear as found." };
    case "cancelled":
      return { tone: "doubtful", title: "Cancelled", detail: PARTLY_CHECKED };
    case "failed":
      return { tone: "doubtful", title: "Could not be read", detail: PARTLY_CHECKED };
    case "done":
      if (failed === 0) return { tone: "solved", title: "All passed", detail: `${grids} checked.` };
      if (batch.failures.incomplete === batch.records && !batch.job.options.unique) {
        return {
          tone: "fine",
          title: counted(batch.records, "unfinished grid"),
          detail: "None breaks a rule so far.",
          offers: [{ label: "Check that each has one solution", change: recheck(true) }],
        };
      }
      return {
        tone: "broken",
        title: `${numeral(failed)} of ${grids} failed`,
        detail: "Pick a problem to see it on the board.",
      };
  }
}

function ofDraft({ draft: { sheet, content }, findings, batch }: State): Verdict {
  if (content.kind === "unreadable") return ofUnreadable(content.error);
  if (content.kind === "many" && batch) return ofBatch(batch);
  const { validation, outlook } = findings;
  switch (validation?.status) {
    case "solved":
      return ofSolved(sheet);
    case "incomplete":
      return ofUnfinished(sheet, outlook ?? "searching");
    case "invalid":
      return ofBroken(sheet, validation.violations, validation.notes);
    case "unreadable":
      return ofUnreadable(validation.error);
    case undefined:
      return {
        tone: "idle",
        title: "Check a Sudoku",
        detail: "Paste one anywhere, or type it on the board.",
      };
  }
}

export function verdictOf(state: State): Verdict {
  const verdict = ofDraft(state);
  const { question, answer } = state.findings;
  if (!question) return verdict;
  if (answer?.kind !== "fix") return { ...verdict, offers: [HIDE] };
  return {
    ...verdict,
    offers: [{ label: "Apply the fix", change: applyFixes(answer.fixes) }, HIDE],
  };
}
