// The panel that is shown while the user says which cells were printed.
import { puzzleIn, supplyPuzzle } from "../model/attach-puzzle.js";
import { countFilled, isBlank } from "../model/document.js";
import { apply, dropGivens, markGivens } from "../model/editing.js";
import { sizeOf } from "../model/shape.js";
import { showsGrid } from "../model/state.js";
import type { State } from "../model/state.js";
import type { Store } from "../model/store.js";
import { counted } from "../model/words.js";
import { byId, onPress, setEnabled, setText } from "./dom.js";
import { focusWork } from "./focus.js";

const markAll = (state: State) =>
  apply(state, { type: "set-givens", givens: state.document.attempt.cells });

export function mountMarking(store: Store): void {
  const box = byId("puzzle-text", HTMLTextAreaElement);
  const start = onPress("mark-givens", () => {
    store.update(markGivens(true));
    focusWork(store.state);
  });
  onPress("mark-all", () => store.update(markAll));
  onPress("mark-none", () => store.update(dropGivens));
  onPress("mark-done", () => store.update(markGivens(false)));

  box.addEventListener("input", () => {
    const { document } = store.state;
    const puzzle = puzzleIn(box.value, document);
    const size = sizeOf(document.puzzle);
    const isFine = puzzle !== null || box.value.trim() === "";
    setText(byId("puzzle-fault"), isFine ? "" : `That is not yet a ${size}×${size} grid.`);
    if (puzzle) store.update(supplyPuzzle(puzzle));
  });

  store.watch(
    ({ isMarkingGivens }) => [isMarkingGivens],
    (isMarking) => {
      byId("marking").hidden = !isMarking;
      byId("play").classList.toggle("is-marking", isMarking);
      box.value = "";
      setText(byId("puzzle-fault"), "");
    },
  );
  store.watch(
    (state) => [state.document, showsGrid(state)],
    (document, hasGrid) => {
      setEnabled(start, hasGrid && !isBlank(document));
      setText(byId("marked"), counted(countFilled(document.puzzle.givens ?? []), "given"));
    },
  );
}
