const library = require("sudoku-validator-wasm");
require("./exercise.js");

globalThis.exercise(library).then((results) => console.log(JSON.stringify(results)));
