import { createReadStream, readFileSync } from "node:fs";
import { checkAll } from "sudoku-validator-wasm";

checkAll(process.stdin);
checkAll(createReadStream("grids.txt"));
checkAll(readFileSync("grids.txt"));
