import { rivalsIn } from "../fields.js";
import { countProblems, countPuzzles } from "../list.js";
import type { Check, List } from "../list.js";
import { changeSettings, checkAgain, chooseFields } from "../listing.js";
import { counted, numeral } from "../words.js";
import type { Verdict } from "./verdict.js";

const CHECK_AGAIN = { label: "Check again", change: checkAgain };
const REQUIRE_UNIQUE = {
  label: "Check that each has one solution",
  change: changeSettings({ unique: true }),
  isPrimary: true,
};

/** The menus hold any more. */
const MOST_FIELD_OFFERS = 6;

export function askForAnswerField(rivals: string[]): Verdict {
  return {
    tone: "doubtful",
    title: "Which field is the answer?",
    detail: "More than one could be, so choose the one to check.",
    offers: rivals.slice(0, MOST_FIELD_OFFERS).map((answer) => ({
      label: `Check “${answer}”`,
      change: chooseFields({ answer }),
    })),
  };
}

function ofFinished({ sources }: List, check: Check): Verdict {
  const puzzles = countPuzzles(check);
  const failed = countProblems(check) - puzzles;
  const grids = counted(check.records, "grid");
  const offers = puzzles > 0 ? [REQUIRE_UNIQUE] : [];
  if (failed > 0) {
    const others =
      puzzles > 0 ? ` Besides, ${counted(puzzles, "unfinished grid")} broke no rule.` : "";
    const detail = `Pick a problem to see it on the board.${others}`;
    return { tone: "broken", title: `${numeral(failed)} of ${grids} failed`, detail, offers };
  }
  if (puzzles > 0) {
    const title = counted(puzzles, "unfinished grid");
    return { tone: "fine", title, detail: "None breaks a rule so far.", offers };
  }
  const files = sources.length > 1 ? `, in ${sources.length} files` : "";
  const { duplicate } = check.counts;
  const detail = `${grids} checked${files}${duplicate ? `, with ${counted(duplicate, "duplicate")}` : ""}.`;
  if (!check.hasFullGrids) return { tone: "solved", title: "All passed", detail, offers };
  return {
    tone: "doubtful",
    title: "Full grids passed as puzzles",
    detail: `${detail} If they are solutions, they were not checked against any puzzle.`,
    offers,
  };
}

export function verdictOfList(list: List, check: Check): Verdict {
  const rivals = check.problems
    .map(({ error }) => rivalsIn(error))
    .find(({ length }) => length > 0);
  if (rivals) return askForAnswerField(rivals);
  const unfinished = {
    tone: "doubtful",
    detail: "Not every grid was checked.",
    offers: [CHECK_AGAIN],
  } satisfies Partial<Verdict>;
  switch (check.phase) {
    case "running":
      // Constant, so that a screen reader does not read out every step of the count.
      return {
        tone: "busy",
        title: "Checking the grids…",
        detail: "Problems appear as found.",
        offers: [],
      };
    case "cancelled":
      return { ...unfinished, title: "Cancelled" };
    case "failed":
      if (check.refusal) return { tone: "doubtful", ...check.refusal, offers: [] };
      return { ...unfinished, title: "Could not be read" };
    case "done":
      return ofFinished(list, check);
  }
}
