import { range, sizeOf, symbolOf } from "../model/sheet.js";
import type { Store } from "../model/store.js";
import { enter, eraseBack } from "../model/typing.js";
import { focusBoard } from "./board.js";
import { button, byId, onPress } from "./dom.js";

const MOST_KEYS_IN_A_ROW = 11;

/** The digits for a screen with no keyboard. */
export function mountPad(store: Store): void {
  const pad = byId("pad");
  const type = (value: number) => () => store.update((state) => enter(state, value));
  const skip = onPress("pad-skip", type(0));
  const erase = onPress("pad-erase", () => store.update(eraseBack));

  // A tap leaves the focus on the board, where the cursor shows.
  pad.addEventListener("mousedown", (event) => {
    event.preventDefault();
    focusBoard();
  });
  const showCursor = (isShown: boolean) => () =>
    byId("frame").classList.toggle("is-pad-focused", isShown);
  pad.addEventListener("focusin", showCursor(true));
  pad.addEventListener("focusout", showCursor(false));

  store.watch(
    ({ draft }) => [sizeOf(draft.sheet), draft.sheet.alphabet],
    (size, alphabet) => {
      const values = range(size).map((index) => index + 1);
      const keyOf = (value: number) => button("key", type(value), symbolOf({ alphabet }, value));
      const keys = [...values.map(keyOf), skip, erase];
      const rows = Math.ceil(keys.length / MOST_KEYS_IN_A_ROW);
      pad.style.setProperty("--keys", String(Math.ceil(keys.length / rows)));
      pad.replaceChildren(...keys);
    },
  );
}
