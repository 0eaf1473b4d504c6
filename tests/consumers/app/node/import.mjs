import * as library from "sudoku-validator-wasm";
import "./exercise.js";

console.log(JSON.stringify(await globalThis.exercise(library)));
