import { redo, undo } from "../model/state.js";
import type { State } from "../model/state.js";
import type { Change, Store } from "../model/store.js";
import { erase, eraseBack, moveBy, moveTo, typeKey } from "../model/typing.js";
import { focusBoard } from "./board.js";
import { byId } from "./dom.js";

const BOARD_KEYS: Record<string, Change> = {
  ArrowUp: (state) => moveBy(state, -1, 0),
  ArrowDown: (state) => moveBy(state, 1, 0),
  ArrowLeft: (state) => moveBy(state, 0, -1),
  ArrowRight: (state) => moveBy(state, 0, 1),
  Home: (state) => moveBy(state, 0, -Infinity),
  End: (state) => moveBy(state, 0, Infinity),
  PageUp: (state) => moveBy(state, -Infinity, 0),
  PageDown: (state) => moveBy(state, Infinity, 0),
  "Ctrl+Home": (state) => moveTo(state, 0),
  "Ctrl+End": (state) => moveTo(state, Infinity),
  Backspace: eraseBack,
  Delete: erase,
};

const HISTORY_KEYS: Record<string, Change> = {
  "Ctrl+z": undo,
  "Ctrl+Shift+z": redo,
  "Ctrl+y": redo,
};

/** The key with its modifiers. Command counts as Ctrl. */
function chordOf({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  if (!ctrlKey && !metaKey) return key;
  return `Ctrl+${shiftKey ? "Shift+" : ""}${key.length === 1 ? key.toLowerCase() : key}`;
}

function afterBoardKey(state: State, chord: string, target: Element): State | null {
  if (byId("board").contains(target)) return BOARD_KEYS[chord]?.(state) ?? typeKey(state, chord);
  // A digit has no other meaning outside the fields, so typing can start without a click.
  const isStrayDigit = /^\d$/.test(chord) && !target.matches("select");
  return isStrayDigit && state.draft.content.kind === "grid" ? typeKey(state, chord) : null;
}

export function mountKeyboard(store: Store): void {
  document.addEventListener("keydown", (event) => {
    const { target } = event;
    // The text box has its own keys and its own undo.
    if (event.altKey || !(target instanceof Element) || target.matches("textarea")) return;

    const chord = chordOf(event);
    const travel = HISTORY_KEYS[chord];
    const next = travel ? travel(store.state) : afterBoardKey(store.state, chord, target);
    if (!next) return;
    event.preventDefault();
    store.update(() => next);
    if (!travel) focusBoard();
  });
}
