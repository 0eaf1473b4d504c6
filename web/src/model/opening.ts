// The ways in which a grid or a list arrives.
import { askedForPuzzle, supplyPuzzle } from "./attach-puzzle.js";
import { blankSheet, fitsBox, isBlank, newId, open } from "./document.js";
import { assumeGivens } from "./givens.js";
import { decodeLink } from "./link.js";
import type { Refusal } from "./link.js";
import { PASTED, PLAIN_SETTINGS, sourceOf } from "./list.js";
import type { Source } from "./list.js";
import { placeList } from "./placing-list.js";
import { placeText } from "./placing.js";
import { sizeOf, usualBoxOf } from "./shape.js";
import { amend, commit } from "./state.js";
import type { Change, State } from "./state.js";
import { isSetUp, workOf, workOn, workOnList } from "./work.js";
import type { Work } from "./work.js";

const baseOf = (state: State): Work => state.buffer.draft?.base ?? workOf(state);

export const openWork =
  (work: Work): Change =>
  (state) =>
    commit(state, work);

export const refuse =
  (refusal: Refusal): Change =>
  (state) => ({ ...amend(state, state), isMarkingGivens: false, editor: null, refusal });

export function openLink(fragment: string): Change {
  const link = decodeLink(fragment);
  return "puzzle" in link ? openWork(workOn(open(assumeGivens(link), "viewed"))) : refuse(link);
}

/** Starts an empty board. Rules stay only if they were chosen for a board that is still empty. */
export const resize =
  (size: number): Change =>
  (state) => {
    const box = usualBoxOf(size);
    const rules = isSetUp(state) ? state.document.puzzle.rules : [];
    const kept = rules.filter((rule) => fitsBox(rule, box));
    const sheet = blankSheet(box, kept);
    return commit(state, workOn(open(sheet)));
  };

export const clear: Change = (state) =>
  commit(state, workOn(open(blankSheet(usualBoxOf(sizeOf(state.document.puzzle))))));

/** `joinsStep` says that this keystroke carries on from the last, so that one undo takes both. */
export const typeText =
  (text: string, joinsStep: boolean): Change =>
  (state) => {
    const base = baseOf(state);
    const id = state.buffer.draft?.id ?? (isSetUp(base) ? base.document.id : newId());
    const work = placeText(base, { text, isTyped: true, id });

    const { document, buffer } = work;
    const isSameSize = sizeOf(document.puzzle) === sizeOf(base.document.puzzle);
    const isGrid = buffer.content.kind === "grid" && isSameSize && !isBlank(document);
    const isSettled = isGrid && base.buffer.content.kind !== "list";
    const next = { ...work, buffer: { ...buffer, draft: isSettled ? null : { base, id } } };
    const record = joinsStep && state.isTypingText ? amend : commit;
    return { ...record(state, next), isTypingText: true };
  };

export const pasteText =
  (text: string, name?: string): Change =>
  (state) => {
    const puzzle = askedForPuzzle(state, text);
    if (puzzle) return supplyPuzzle(puzzle)(state);
    return commit(state, placeText(baseOf(state), { text, name, isTyped: false, id: newId() }));
  };

/** Reads the text again, now that the user has said what its symbols mean. */
export const settleAlphabet =
  (alphabet: string): Change =>
  (state) => {
    const { text } = state.buffer;
    return commit(state, placeText(baseOf(state), { text, alphabet, isTyped: false, id: newId() }));
  };

export const openSources =
  (sources: Source[]): Change =>
  (state) =>
    commit(state, placeList(baseOf(state), sources, false, newId()));

/** Checks as a list the two grids that the page took for a pair. */
export const splitPair: Change = (state) => {
  const sources = [sourceOf(PASTED, state.buffer.text)];
  return commit(state, workOnList({ sources, settings: PLAIN_SETTINGS }));
};
