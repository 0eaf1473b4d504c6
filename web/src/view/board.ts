import { isLocked, range, sizeOf, symbolOf, windowsOf } from "../model/sheet.js";
import { violationsOf } from "../model/state.js";
import type { State } from "../model/state.js";
import type { Store } from "../model/store.js";
import { moveTo } from "../model/typing.js";
import { mountBoardLines } from "./board-lines.js";
import { byId, element, setAttribute, setText } from "./dom.js";

const MARK_LABELS = {
  differences: "differs between solutions",
  contradiction: "part of the contradiction",
};

/** Gives the keyboard to the cell under the cursor. */
export function focusBoard(): void {
  byId("board").querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });
}

function buildCells(store: Store, size: number): HTMLElement[] {
  const cells = range(size * size).map((index) => {
    const cell = element("div", { role: "gridcell", tabindex: "-1" });
    cell.addEventListener("focus", () => {
      if (store.state.cursor !== index) store.update((state) => moveTo(state, index));
    });
    return cell;
  });
  const rowOf = (row: number) => cells.slice(row * size, (row + 1) * size);
  byId("board").replaceChildren(
    ...range(size).map((row) => element("div", { role: "row" }, ...rowOf(row))),
  );
  for (const id of ["row-numbers", "column-numbers"]) {
    byId(id).replaceChildren(...range(size).map((index) => element("span", {}, `${index + 1}`)));
  }
  byId("frame").style.setProperty("--size", String(size));
  return cells;
}

function drawCells(cells: HTMLElement[], state: Pick<State, "draft" | "findings" | "lit">): void {
  const { draft, findings, lit } = state;
  const { sheet } = draft;
  const { answer } = findings;
  const size = sizeOf(sheet);
  const conflicts = new Set(violationsOf(state).flatMap((violation) => violation.cells));
  const windows = new Set(windowsOf(sheet).flat());
  const litHouse = new Set(lit?.kind === "duplicate" ? lit.house.cells : lit?.cells);
  const fixes = new Map(answer?.kind === "fix" ? answer.fixes.map((f) => [f.cell, f.to]) : []);

  cells.forEach((cell, index) => {
    const symbol = symbolOf(sheet, sheet.cells[index] ?? 0);
    const isGiven = isLocked(sheet, index);
    const fix = fixes.get(index);
    const fixSymbol = fix !== undefined && symbolOf(sheet, fix);
    const mark = answer && "cells" in answer && answer.cells.includes(index) && answer.kind;
    const label = [
      `Row ${Math.floor(index / size) + 1}, column ${(index % size) + 1}: ${symbol || "empty"}`,
      isGiven && "given",
      fixSymbol !== false && `should be ${fixSymbol || "empty"}`,
      mark && MARK_LABELS[mark],
    ];

    setText(cell, symbol);
    setAttribute(cell, "aria-label", label.filter(Boolean).join(", "));
    setAttribute(cell, "aria-invalid", conflicts.has(index));
    setAttribute(cell, "aria-readonly", isGiven);
    setAttribute(cell, "data-window", windows.has(index));
    setAttribute(cell, "data-fix", fixSymbol);
    setAttribute(cell, "data-mark", mark ?? false);
    setAttribute(cell, "data-lit", lit?.cells.includes(index) ? "cell" : litHouse.has(index));
  });

  const frame = byId("frame");
  frame.classList.toggle("has-givens", sheet.givens !== null);
  frame.classList.toggle("has-long-values", size > 9 && !sheet.alphabet);
  frame.classList.toggle("is-solved", findings.validation?.status === "solved");
  frame.classList.toggle("is-stale", draft.content.kind !== "grid");
  byId("play").classList.toggle("is-waiting", draft.content.kind === "many");
}

function drawCursor(cells: HTMLElement[], cursor: number, size: number): void {
  cells.forEach((cell, index) => {
    setAttribute(cell, "tabindex", index === cursor ? "0" : "-1");
    setAttribute(cell, "aria-selected", index === cursor);
  });
  const position = { "row-numbers": Math.floor(cursor / size), "column-numbers": cursor % size };
  for (const [id, current] of Object.entries(position)) {
    [...byId(id).children].forEach((number, index) => {
      number.classList.toggle("is-current", index === current);
    });
  }
}

export function mountBoard(store: Store): void {
  let cells: HTMLElement[] = [];

  store.watch(
    ({ draft, cursor }) => [sizeOf(draft.sheet), cursor],
    (size, cursor) => {
      const hadFocus = byId("board").contains(document.activeElement);
      if (cells.length !== size * size) cells = buildCells(store, size);
      drawCursor(cells, cursor, size);
      if (hadFocus) focusBoard();
    },
  );
  store.watch(
    ({ draft, findings, lit }) => [draft, findings, lit],
    (draft, findings, lit) => drawCells(cells, { draft, findings, lit }),
  );
  mountBoardLines(store);
}
