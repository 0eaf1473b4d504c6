// The script that the command line is measured against: it counts the right rows of a CSV file.
import { createReadStream } from "node:fs";
import { createInterface } from "node:readline";
import { bitmaskOnString } from "./baselines.js";

function keepsGivens(puzzle, solution) {
  for (let cell = 0; cell < 81; cell++) {
    const given = puzzle.charCodeAt(cell);
    if (given > 48 && given !== solution.charCodeAt(cell)) return false;
  }
  return true;
}

let passed = 0;
const lines = createInterface({ input: createReadStream(process.argv[2]), crlfDelay: Infinity });
lines.on("line", (line) => {
  const [puzzle, solution] = line.split(",");
  if (solution?.length === 81 && bitmaskOnString(solution) && keepsGivens(puzzle, solution))
    passed++;
});
lines.on("close", () => console.log(`passed ${passed}`));
