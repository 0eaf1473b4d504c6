import { pasteText, typeText } from "../model/actions.js";
import type { Draft } from "../model/draft.js";
import type { Store } from "../model/store.js";
import { byId, element, onPress, setAttribute, setText } from "./dom.js";

/** How much of the line is shown on each side of a fault, in characters. */
const CONTEXT = 18;

/** Typing adds a character or a word at a time; the smallest grid has this many. */
const SHORTEST_GRID = 16;

interface Fault {
  label: string;
  /** The line around the fault, which is one character or, with no column, the whole line. */
  before: string[];
  at: string[];
  after: string[];
  /** Where the line starts in the text, in UTF-16 units. */
  offset: number;
}

function faultOf({ text, content }: Draft): Fault | null {
  if (content.kind !== "unreadable" || content.error.line === undefined) return null;
  const { line, column } = content.error;
  const lines = text.split("\n");
  const characters = Array.from(lines[line - 1] ?? "");
  const [start, end] = column === undefined ? [0, characters.length] : [column - 1, column];
  return {
    label: column === undefined ? `Line ${line}` : `Line ${line}, column ${column}`,
    before: characters.slice(0, start),
    at: characters.slice(start, end),
    after: characters.slice(end),
    offset: lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0),
  };
}

function drawFault(fault: Fault | null): void {
  byId("fault").hidden = !fault;
  if (!fault) return;
  const { before, at, after } = fault;
  setText(byId("fault-place"), fault.label);
  byId("fault-line").replaceChildren(
    (before.length > CONTEXT ? "…" : "") + before.slice(-CONTEXT).join(""),
    element("mark", {}, at.slice(0, 2 * CONTEXT).join("") || " "),
    after.slice(0, CONTEXT).join("") + (after.length > CONTEXT ? "…" : ""),
  );
  byId("fault-line").hidden = before.length + at.length + after.length === 0;
}

function isNewText(event: InputEvent): boolean {
  const isInserted = /^insert(Text|From)/.test(event.inputType);
  // Some browsers leave `data` out of a paste.
  return isInserted && (event.data?.length ?? Infinity) >= SHORTEST_GRID;
}

export function mountTextBox(store: Store): void {
  const box = byId("text", HTMLTextAreaElement);

  // Text from a phone's keyboard is announced whole, but then raises `input` for every line.
  let isTyped = false;
  box.addEventListener("beforeinput", (event) => (isTyped = !isNewText(event)));
  box.addEventListener("input", () => {
    const { value } = box;
    if (value !== store.state.draft.text) store.update((isTyped ? typeText : pasteText)(value));
  });

  onPress("fault", () => {
    const fault = faultOf(store.state.draft);
    if (!fault) return;
    const start = fault.offset + fault.before.join("").length;
    box.setSelectionRange(start, start + fault.at.join("").length);
    box.focus();
  });

  store.watch(
    ({ draft }) => [draft],
    (draft) => {
      // The draft keeps typed text as it is, so this never writes under the user's cursor.
      if (box.value !== draft.text) box.value = draft.text;
      // Rows must keep their shape, but a grid on one line should be seen whole.
      setAttribute(box, "wrap", draft.text.trim().includes("\n") ? "off" : "soft");
      setAttribute(box, "aria-invalid", draft.content.kind === "unreadable");
      drawFault(faultOf(draft));
    },
  );
}
