// A set of puzzles and their printed solutions.
import assert from "node:assert/strict";
import { OTHER, PUZZLE, SOLVED, withCell } from "./support/grids.js";
import { onEachDevice } from "./support/site.js";

const SECOND = withCell(OTHER, 0, ".");
const TURNED = [...PUZZLE].reverse().join("");

/** In the page: what a press of "Save the report" hands to the browser. */
function catchDownload() {
  const { createObjectURL } = URL;
  URL.createObjectURL = (blob) => ((window.saved = blob), createObjectURL(blob));
  HTMLAnchorElement.prototype.click = function () {
    window.savedAs = this.download;
  };
}

onEachDevice((test) => {
  test("swapped solutions do not pass, and the report can be saved [files]", async (user) => {
    await user.paste(
      ["=Monday", PUZZLE, OTHER, "Tuesday", SECOND, SOLVED, "Friday", TURNED].join("\n"),
    );
    await user.press("Require one solution for each puzzle");
    await user.seesVerdict(/^2 of 3 grids failed/);
    await user.press("Vet for print: pair solutions and find repeats");
    await user.sees(
      "#problems",
      /Tuesday The answer keeps 17 .* another puzzle\. Line 8 Friday The same puzzle as line 2\./,
    );

    await user.run(catchDownload);
    await user.press("Save the report");
    const [name, text] = await user.run(async () => [window.savedAs, await window.saved.text()]);
    assert.equal(name, "sudoku-report.csv");
    assert.match(
      text,
      /file,index,line.*\n.*another puzzle.*\n.*\nPasted text,2,8,,Friday,unique,false,31,.*,0,,\n$/,
    );
  });

  test("a file of solutions is checked against the list, also after a reload", async (user) => {
    await user.paste([PUZZLE, SECOND, TURNED].join("\n"));
    await user.openFile("key.txt", `${SOLVED}\n${OTHER}\n`, "answers-file");
    await user.seesVerdict(/^1 of 3 grids failed.*solutions from key.txt/);
    await user.reload();
    await user.sees("#problems", /^Line 3 This puzzle has no answer/);
    await user.press("Drop the solutions");
    await user.seesVerdict(/^3 unfinished grids/);
  });
});
