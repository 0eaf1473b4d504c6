globalThis.importScripts("sudoku-validator.min.js", "exercise.js");

globalThis
  .exercise(globalThis.SudokuValidator)
  .then((results) => postMessage(results), reportError);
