import { isSolved } from "sudoku-validator-wasm";
import { runBatches } from "./background/batches.js";
import { runSearches } from "./background/searches.js";
import { initialState } from "./model/state.js";
import { Store } from "./model/store.js";
import { followAddress } from "./storage/address.js";
import { keepSaved, loadSaved } from "./storage/saved.js";
import { mountBatch } from "./view/batch.js";
import { mountBoard } from "./view/board.js";
import { byId } from "./view/dom.js";
import { mountIntake } from "./view/intake.js";
import { mountKeyboard } from "./view/keyboard.js";
import { mountNotice } from "./view/notice.js";
import { mountPad } from "./view/pad.js";
import { mountRules } from "./view/rules.js";
import { mountTextBox } from "./view/text-box.js";
import { mountToolbar } from "./view/toolbar.js";
import { mountVerdict } from "./view/verdict.js";
import { mountViolations } from "./view/violations.js";

function canRunLibrary(): boolean {
  try {
    // Data never makes the library throw; a browser that cannot compile it does.
    isSolved("0".repeat(81));
    return true;
  } catch {
    return false;
  }
}

export function startPage(): void {
  if (!canRunLibrary()) {
    byId("unsupported").hidden = false;
    return;
  }

  const store = new Store(initialState(loadSaved()));
  // Before saving starts, so that merely opening a link leaves the saved work alone.
  followAddress(store);
  keepSaved(store);
  runSearches(store);
  runBatches(store);

  mountBoard(store);
  mountKeyboard(store);
  mountPad(store);
  mountToolbar(store);
  mountVerdict(store);
  mountViolations(store);
  mountBatch(store);
  mountTextBox(store);
  mountIntake(store);
  mountRules(store);
  mountNotice(store);
  byId("app").hidden = false;
}
