import * as library from "sudoku-validator-wasm";
import "./exercise.js";

globalThis.exercise(library).then((results) => postMessage(results), reportError);
