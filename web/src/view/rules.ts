import { resize, setAlphabet, setBox, setVariant } from "../model/actions.js";
import { SIZES, alphabetsOf, boxesOf, hasWindows, sizeOf } from "../model/sheet.js";
import type { Sheet } from "../model/sheet.js";
import type { Store } from "../model/store.js";
import { byId, setText } from "./dom.js";

const VARIANTS = ["diagonals", "windoku"] as const;

type Choice = [value: string, label: string];

/** Fills a menu, and hides its field where there is no choice. */
function fill(menu: HTMLSelectElement, choices: Choice[], chosen: string): void {
  const shown = [...menu.options].map(({ value, text }) => [value, text]);
  const isSame = shown.join() === choices.join();
  if (!isSame) menu.replaceChildren(...choices.map(([value, label]) => new Option(label, value)));
  menu.value = chosen;
  if (menu.parentElement) menu.parentElement.hidden = choices.length < 2;
}

/** "1–9, A–G" */
const nameAlphabet = (alphabet: string) =>
  (alphabet.match(/\d+|\D+/g) ?? []).map((run) => run.replace(/^(.).*(.)$/, "$1–$2")).join(", ");

function summarize(sheet: Sheet): string {
  const size = sizeOf(sheet);
  const boxes = boxesOf(size).length > 1 ? [`${sheet.box.join("×")} boxes`] : [];
  const parts = [...boxes, ...VARIANTS.filter((variant) => sheet[variant])];
  return parts.length > 0 ? [`${size}×${size}`, ...parts].join(", ") : `Classic ${size}×${size}`;
}

export function mountRules(store: Store): void {
  const sizeMenu = byId("size", HTMLSelectElement);
  const boxMenu = byId("box", HTMLSelectElement);
  const symbolsMenu = byId("symbols", HTMLSelectElement);

  sizeMenu.addEventListener("change", () => {
    const [box] = boxesOf(Number(sizeMenu.value));
    if (box) store.update(resize(box));
  });
  boxMenu.addEventListener("change", () => {
    const box = boxesOf(sizeOf(store.state.draft.sheet))[boxMenu.selectedIndex];
    if (box) store.update(setBox(box));
  });
  symbolsMenu.addEventListener("change", () => {
    store.update(setAlphabet(symbolsMenu.value || null));
  });
  for (const variant of VARIANTS) {
    const toggle = byId(variant, HTMLInputElement);
    toggle.addEventListener("change", () => store.update(setVariant(variant, toggle.checked)));
  }

  store.watch(
    ({ draft }) => [draft.sheet],
    (sheet) => {
      const size = sizeOf(sheet);
      const sizes = SIZES.map((side): Choice => [String(side), `${side}×${side}`]);
      const boxes = boxesOf(size).map((box): Choice => [
        box.join("x"),
        box.join(" high, ") + " wide",
      ]);
      const alphabets = alphabetsOf(size).map((symbols): Choice => [
        symbols,
        nameAlphabet(symbols),
      ]);
      fill(sizeMenu, sizes, String(size));
      fill(boxMenu, boxes, sheet.box.join("x"));
      fill(symbolsMenu, [["", `1–${size}`], ...alphabets], sheet.alphabet ?? "");
      for (const variant of VARIANTS) byId(variant, HTMLInputElement).checked = sheet[variant];
      byId("windoku", HTMLInputElement).disabled = !hasWindows(sheet.box);
      setText(byId("rules-summary"), summarize(sheet));
    },
  );
}
