// The entry point of the script-tag build.
import * as library from "./index.js";

Object.assign(globalThis, { SudokuValidator: { ...library } });
