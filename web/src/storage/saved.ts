// The work that a reload keeps. Every version must open for ever: see docs/hosting.md.
import { draftOf, withTypedText } from "../model/draft.js";
import type { Draft } from "../model/draft.js";
import type { Store } from "../model/store.js";
import { decodeLink, encodeLink } from "./link.js";

const KEY = "sudoku-validator";
const VERSION = 1;

const encode = ({ sheet, text, borrowed }: Draft): string =>
  JSON.stringify({ version: VERSION, sheet: encodeLink(sheet), text, borrowed });

function decode(json: string): Draft | undefined {
  const saved = JSON.parse(json) as Record<string, unknown>;
  const { version, sheet: link, text, borrowed } = saved;
  if (version !== 1 || typeof link !== "string" || typeof text !== "string") return undefined;
  const sheet = decodeLink(link);
  if (typeof sheet === "string") return undefined;
  const draft = withTypedText(draftOf(sheet), text);
  return { ...draft, borrowed: borrowed === "givens" || borrowed === "rules" ? borrowed : null };
}

export function loadSaved(): Draft | undefined {
  try {
    const json = localStorage.getItem(KEY);
    return json === null ? undefined : decode(json);
  } catch {
    // Storage is switched off, or holds something else.
    return undefined;
  }
}

export function keepSaved(store: Store): void {
  store.onChange(
    ({ draft }) => [draft],
    (draft) => {
      // A file cannot be reopened after a reload, so the work before it stays saved.
      if (draft.content.kind !== "grid" && draft.text === "") return;
      try {
        localStorage.setItem(KEY, encode(draft));
      } catch {
        // Storage is switched off or full; the page works without it.
      }
    },
  );
}
