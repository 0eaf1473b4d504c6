// What the controls do to the state.
import type { Fix, RecordReport } from "sudoku-validator-wasm";
import { startBatch } from "./batch.js";
import * as drafts from "./draft.js";
import type { Collection, Draft } from "./draft.js";
import { emptied, hasWindows } from "./sheet.js";
import type { Box, Sheet } from "./sheet.js";
import { amend, commit, withBatch, withFindings } from "./state.js";
import type { Question, State } from "./state.js";
import type { Change } from "./store.js";

/** Another grid altogether, so typing starts again from the first cell. */
const replace = (state: State, draft: Draft): State => ({ ...commit(state, draft), cursor: 0 });

export const load =
  (draft: Draft): Change =>
  (state) =>
    replace(state, draft);

export const typeText =
  (text: string): Change =>
  (state) => {
    const record = state.isTypingText ? amend : commit;
    return { ...record(state, drafts.withTypedText(state.draft, text)), isTypingText: true };
  };

export const pasteText =
  (text: string, name?: string): Change =>
  (state) =>
    replace(state, drafts.withNewText(state.draft, text, name));

export const openCollection =
  (collection: Collection): Change =>
  (state) =>
    replace(state, drafts.withCollection(drafts.withoutBorrowed(state.draft), collection));

export const settleAlphabet =
  (alphabet: string): Change =>
  (state) =>
    commit(state, drafts.withAlphabetSettled(state.draft, alphabet));

export const clear: Change = (state) => {
  const draft = drafts.withoutBorrowed(state.draft);
  return replace(state, { ...drafts.withSheet(draft, emptied(draft.sheet)), collection: null });
};

export const toggleGivens: Change = (state) => {
  const { sheet } = state.draft;
  const givens = sheet.givens ? null : sheet.cells;
  // The text may hold a puzzle too, which would lock the givens again.
  const draft = drafts.withSheet(state.draft, { ...sheet, givens });
  return commit(state, { ...draft, borrowed: null });
};

/** Checks the collection again, under the rules as they are now. */
export const recheck =
  (unique?: boolean): Change =>
  (state) => ({
    ...state,
    batch: startBatch(state.draft, unique ?? state.batch?.job.options.unique),
  });

function changeRules(state: State, rules: Partial<Sheet>, isBoxChosen = state.draft.isBoxChosen) {
  const sheet = { ...state.draft.sheet, ...rules };
  sheet.windoku &&= hasWindows(sheet.box);
  const borrowed = state.draft.borrowed === "rules" ? null : state.draft.borrowed;
  return recheck()(commit(state, { ...state.draft, sheet, borrowed, isBoxChosen }));
}

export const setVariant =
  (variant: "diagonals" | "windoku", isOn: boolean): Change =>
  (state) =>
    changeRules(state, { [variant]: isOn });

export const setBox =
  (box: Box): Change =>
  (state) =>
    changeRules(state, { box }, true);

/** Starts an empty board with boxes of this shape. */
export const resize =
  (box: Box): Change =>
  (state) =>
    replace(state, drafts.draftOf(emptied(state.draft.sheet, box)));

export const setAlphabet =
  (alphabet: string | null): Change =>
  (state) =>
    commit(state, drafts.withSheet(state.draft, { ...state.draft.sheet, alphabet }));

export const ask =
  (question: Question | null): Change =>
  (state) =>
    withFindings(state, { question, answer: null });

export const applyFixes =
  (fixes: Fix[]): Change =>
  (state) => {
    const cells = [...state.draft.sheet.cells];
    for (const { cell, to } of fixes) cells[cell] = to;
    return commit(state, drafts.withSheet(state.draft, { ...state.draft.sheet, cells }));
  };

function draftOfProblem(draft: Draft, { grid, puzzle, error }: RecordReport): Draft {
  if (!draft.collection) return draft;
  const blank = drafts.withCollection(draft, draft.collection);
  if (!grid) return error ? { ...blank, content: { kind: "unreadable", error } } : blank;
  const read = drafts.withReading(blank, { grid, ...(puzzle && { puzzle }), notes: [] });
  return drafts.withSheet(read, read.sheet);
}

export const pickProblem =
  (problem: RecordReport): Change =>
  (state) =>
    withBatch(replace(state, draftOfProblem(state.draft, problem)), { picked: problem });
