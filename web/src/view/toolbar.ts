import { clear, toggleGivens } from "../model/actions.js";
import { countFilled } from "../model/sheet.js";
import { notify, redo, undo } from "../model/state.js";
import type { Store } from "../model/store.js";
import { publishLink } from "../storage/address.js";
import { byId, onPress, setEnabled, setText } from "./dom.js";

async function share(store: Store): Promise<void> {
  const link = publishLink(store.state.draft.sheet);
  try {
    await navigator.clipboard.writeText(link);
    store.update(notify("info", "Link copied. It holds the grid, its givens and its rules."));
  } catch {
    // The clipboard needs a secure origin and the user's leave.
    store.update(notify("info", "The link is in the address bar, ready to copy."));
  }
}

export function mountToolbar(store: Store): void {
  const undoButton = onPress("undo", () => store.update(undo));
  const redoButton = onPress("redo", () => store.update(redo));
  const clearButton = onPress("clear", () => store.update(clear));
  const lockButton = onPress("lock", () => store.update(toggleGivens));
  const shareButton = onPress("share", () => void share(store));

  store.watch(
    ({ draft, past, future }) => [draft, past, future],
    ({ sheet, text, content }, past, future) => {
      const hasWork = countFilled(sheet.cells) > 0 || sheet.givens !== null;
      const hasGrid = hasWork && content.kind === "grid";
      setEnabled(undoButton, past.length > 0);
      setEnabled(redoButton, future.length > 0);
      setEnabled(clearButton, hasWork || text !== "" || content.kind !== "grid");
      setEnabled(lockButton, hasGrid);
      setEnabled(shareButton, hasGrid);
      setText(byId("lock-label"), sheet.givens ? "Unlock the givens" : "Lock these as the givens");
    },
  );
}
