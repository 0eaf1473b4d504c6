// What a puzzle has beyond its houses and its givens.
import type { PuzzleInfo } from "sudoku-validator-wasm";
import type { Clue } from "./clues/clue.js";

export interface Variant {
  clues: Clue[];
  /** Each kind of thing in its link that may be a rule, but cannot be checked. */
  unchecked: string[];
  /** The setter's, which stands in for what is unchecked. */
  solution: number[] | null;
  title: string;
  author: string;
  description: string;
}

export const variantOf = (publication: PuzzleInfo): Variant => ({
  clues: (publication.rules ?? []) as Clue[],
  unchecked: publication.unchecked ?? [],
  solution: publication.storedSolution?.cells ?? null,
  title: publication.title ?? "",
  author: publication.author ?? "",
  description: publication.description ?? "",
});

export const NO_VARIANT = variantOf({});

export const isSameVariant = (a: Variant, b: Variant): boolean =>
  a === b || JSON.stringify(a) === JSON.stringify(b);

const DRAWINGS = ["line", "cage", "text", "circle", "rectangle"];

/** "drawn lines, “lockout”" */
export const nameUnchecked = ({ unchecked }: Variant): string =>
  unchecked.map((kind) => (DRAWINGS.includes(kind) ? `drawn ${kind}s` : `“${kind}”`)).join(", ");
