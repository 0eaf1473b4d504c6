import assert from "node:assert/strict";
import { EMPTY, PUZZLE, SOLVED, TYPO, inRows } from "./support/grids.js";
import { onEachScreen } from "./support/site.js";

// Links and saved grids like these are in people's hands. Add examples; never change one.
const VERSION_1 = {
  link: "#v=1&box=2x2&rules=diagonals.windoku&givens=1000000000000004&cells=1200000000000004",
  linkWithSymbols: `#v=1&box=5x2&symbols=ABCDEFGHIJ&cells=1a${"0".repeat(98)}`,
  saved:
    '{"version":1,"sheet":"v=1&box=2x2&rules=diagonals&givens=1000000000000004&cells=1200000000000004","text":"12..\\n....\\n....\\n...4","borrowed":null}',
};

const storeRaw = (page, json) =>
  page.evaluate((value) => localStorage.setItem("sudoku-validator", value), json);

onEachScreen((test) => {
  test("a share link carries the grid, its givens and its rules", async (user) => {
    const { page } = user;
    await user.paste(`${PUZZLE},${TYPO}`);
    await user.openRules();
    await page.getByRole("switch", { name: "Diagonals" }).check();
    await user.press("Share link");
    await user.seesText("Link copied");
    const link = await page.evaluate(() => navigator.clipboard.readText());
    const givens = PUZZLE.replaceAll(".", "0");
    assert.equal(link, `${user.url}#v=1&box=3x3&rules=diagonals&givens=${givens}&cells=${TYPO}`);

    await page.evaluate(() => localStorage.clear());
    await page.reload();
    await user.seesBoard(TYPO);
    await user.seesText("9×9, diagonals");
    await user.button("Unlock the givens").waitFor();

    await user.activate(user.cell(40));
    await page.keyboard.type("3");
    await page.reload();
    await user.seesBoard(SOLVED);
  });

  test("version 1 links and saved grids open", async (user) => {
    await storeRaw(user.page, VERSION_1.saved);
    await user.page.reload();
    await user.seesBoard("12.............4");
    await user.seesCells("[aria-readonly]", [0, 15]);
    await user.seesText("4×4, diagonals");

    await user.page.goto(user.url + VERSION_1.linkWithSymbols);
    await user.seesBoard(`AJ${".".repeat(98)}`);
    await user.seesText("10×10, 5×2 boxes");

    await user.page.goto(user.url + VERSION_1.link);
    await user.seesBoard("12.............4");
    await user.seesCells("[aria-readonly]", [0, 15]);
    await user.seesText("4×4, diagonals, windoku");
  });

  test("a damaged link gives a message, and leaves the work alone", async (user) => {
    await user.paste(PUZZLE);
    const { link } = VERSION_1;
    const damaged = [
      link.slice(0, -1),
      link.slice(0, link.indexOf("&cells")),
      link.replace("cells=1", "cells=5"),
      link.replace("givens=1", "givens=%"),
      link.replace("windoku", "killer"),
      link.replace("rules", "rles"),
      link.replace("2x2", "1x4"),
      "#%E0%A4%A",
    ];
    for (const fragment of damaged) {
      await user.page.goto(user.url + fragment);
      await user.seesText("This link is damaged");
      await user.page.getByRole("button", { name: "Dismiss" }).press("Enter");
    }
    await user.page.goto(user.url + link.replace("v=1", "v=2"));
    await user.page.reload();
    await user.seesText("newer version");
    await user.seesBoard(PUZZLE);
  });

  test("a reload keeps the work, readable or not, and survives damaged storage", async (user) => {
    const unreadable = inRows(PUZZLE).slice(0, -2);
    await user.paste(PUZZLE);
    await user.textBox.fill(unreadable);
    await user.page.reload();
    await user.seesVerdict(/^Could not be read/);
    await user.seesBoard(PUZZLE);
    assert.equal(await user.textBox.inputValue(), unreadable);

    for (const json of ["{", "null", '{"version":1,"sheet":"v=1","text":""}']) {
      await storeRaw(user.page, json);
      await user.page.reload();
      await user.seesBoard(EMPTY);
    }
  });
});
