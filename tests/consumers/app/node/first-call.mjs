// Prints how two calls fail where the module cannot run. The import itself must succeed.
import { checkAll, isSolved } from "sudoku-validator-wasm";

try {
  isSolved("1234341221434321");
} catch ({ message }) {
  console.log(message);
}
await checkAll("1234341221434321").catch(({ message }) => console.log(message));
