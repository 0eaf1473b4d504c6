// The entry `sudoku-validator-wasm/check`.
export { candidates, isSolved, validate } from "./plain.js";
export type * from "./rule-types.js";
export type * from "./types.js";
