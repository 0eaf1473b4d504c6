// Finding the mistake without blaming a printed clue.
import assert from "node:assert/strict";
import { Key } from "selenium-webdriver";
import {
  DEAD_END,
  HALF_DONE,
  PUZZLE,
  SOLVED,
  SLIP,
  filledCells,
  inRows,
  withCell,
} from "./support/grids.js";
import { onEachDevice } from "./support/site.js";

onEachDevice((test) => {
  test("an example comes with its givens, so a wrong entry is the one blamed", async (user) => {
    await user.press("Unfinished");
    await user.seesCells("[aria-readonly=true]", filledCells(PUZZLE));
    await user.type("1");
    await user.seesVerdict(/^Cannot be finished/);
    assert.doesNotMatch(await user.driver.getPageSource(), /should be/);
    await user.press("Show the mistake");
    await user.press("Show the fix");
    await user.seesText("r1c1 is 1; it should be 9.");
    await user.press("Apply the fix");
    await user.seesBoard(withCell(PUZZLE, 0, "9"));
    await user.seesFocusOn(/^Row 1, column 1: 9/);
  });

  test("a pasted puzzle serves as the givens, and can be corrected", async (user) => {
    await user.paste(PUZZLE);
    await user.seesVerdict(/31 givens, as it arrived/);
    await user.type("191");
    await user.seesBoard(`121${PUZZLE.slice(3)}`);
    await user.press("Show the mistake");
    await user.press("Show the fix");
    await user.seesText("r1c1 is 1; it should be 9.");

    await user.pressCell(1);
    await user.type("4");
    await user.seesBoard(`141${PUZZLE.slice(3)}`);
    await user.seesCells("[data-given]", filledCells(PUZZLE));
  });

  test("with no givens the fix is a guess among others, until the puzzle is pasted", async (user) => {
    await user.paste(DEAD_END);
    await user.press("Show the mistake");
    await user.sees("#answer", /^A guess: the mistake may be/);
    await user.press("Show the fix");
    await user.sees("#answer", /^A guess: .*may touch a printed clue.*paste the puzzle/);
    assert.doesNotMatch(await user.driver.getPageSource(), /should be/);
    await user.press("r1c1 1→9");
    await user.seesCells("[data-fix]", [0]);

    await user.paste(PUZZLE);
    await user.seesCells("[aria-readonly=true]", filledCells(PUZZLE));
    await user.seesBoard(DEAD_END);
    await user.press("Show the mistake");
    await user.press("Show the fix");
    await user.seesText("r1c1 is 1; it should be 9.");
  });

  test("the printed cells can be marked, or the puzzle given, after the attempt", async (user) => {
    await user.paste(SLIP);
    await user.press("Mark givens");
    await user.pressCell(1);
    await user.pressCell(5);
    await user.type(Key.ARROW_RIGHT, " ", Key.ARROW_LEFT, " ");
    await user.seesCells("[aria-readonly=true]", [1, 6]);
    await user.press("Done");
    await user.seesVerdict(/2 givens/);

    await user.press("Edit givens");
    await user.press("The puzzle");
    await user.paste(inRows(PUZZLE));
    await user.seesCells("[aria-readonly=true]", filledCells(PUZZLE));
    await user.seesBoard(SLIP);
  });

  test("a puzzle with its half-done attempt is a pair, in one paste or two", async (user) => {
    await user.paste(`${inRows(PUZZLE)}\n\n${inRows(HALF_DONE)}`);
    await user.seesBoard(HALF_DONE);
    await user.seesCells("[aria-readonly=true]", filledCells(PUZZLE));
    await user.press("Check the two grids separately");
    await user.seesVerdict(/^2 unfinished grids/);

    await user.paste(SLIP);
    await user.paste(PUZZLE);
    await user.press("Use as the last grid’s givens");
    await user.seesBoard(SLIP);
    await user.seesCells("[aria-readonly=true]", filledCells(PUZZLE));
  });

  test("no double tap or Space changes the givens, and Restart clears only the attempt [pointer]", async (user) => {
    await user.type(PUZZLE);
    await user.press("Lock givens");
    await user.type(" 91");
    await user.seesBoard(withCell(PUZZLE, 2, "1"));
    await user.seesCells("[aria-readonly=true]", filledCells(PUZZLE));

    await user.paste(SOLVED);
    await user.seesVerdict(/givens are kept/);
    await user.doubleClick("Edit givens");
    await user.doubleClick("Unlock all");
    await user.seesCells("[data-given]", []);
    await user.chord("z");
    await user.doubleClick("Done");
    await user.seesBoard(SOLVED);
    await user.press("Restart");
    await user.seesBoard(PUZZLE);
    await user.seesCells("[aria-readonly=true]", filledCells(PUZZLE));
  });
});
