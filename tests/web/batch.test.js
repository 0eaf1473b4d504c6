import assert from "node:assert/strict";
import { PUZZLE, SOLVED, TWO_SOLUTIONS, TYPO } from "./support/grids.js";
import { eventually, onEachScreen } from "./support/site.js";

const seesCounts = ({ page }, counts) =>
  eventually(() => page.getByLabel("Counts").getByRole("listitem").allInnerTexts(), counts);

const problemAt = ({ page }, line) =>
  page.getByLabel("Problems", { exact: true }).getByRole("button", { name: `Line ${line} ` });

/** Drops a file of a million wrong grids, built in the page from parts that share their memory. */
async function dropMillion({ page }) {
  const dataTransfer = await page.evaluateHandle((line) => {
    const data = new DataTransfer();
    data.items.add(new File(Array(100).fill(new Blob([line.repeat(10_000)])), "million.txt"));
    return data;
  }, `${TYPO}\n`);
  await page.dispatchEvent("h1", "drop", { dataTransfer });
}

onEachScreen((test, screen) => {
  test("many records give counts, and a problem loads when picked", async (user) => {
    const lines = [SOLVED, TYPO, `${PUZZLE},${TYPO}`, PUZZLE, SOLVED.slice(1), SOLVED];
    await user.paste(lines.join("\n"));
    await user.seesVerdict(/^4 of 6 grids failed/);
    await seesCounts(user, ["2 passed", "2 broken", "1 unfinished", "1 unreadable"]);

    await user.activate(problemAt(user, 3));
    await user.seesBoard(TYPO);
    await user.button("Unlock the givens").waitFor();
    await user.activate(problemAt(user, 4));
    await user.seesBoard(PUZZLE);
    await user.seesCells("[aria-readonly]", []);
    await user.activate(problemAt(user, 5));
    await user.seesVerdict(/^Could not be read/);

    await user.paste(SOLVED);
    await user.page.getByLabel("Counts").waitFor({ state: "hidden" });
  });

  test("a file of puzzles is checked for uniqueness, and its name stays text", async (user) => {
    await user.openFile("<i>list.sdm", `${PUZZLE}\n`.repeat(999) + TWO_SOLUTIONS);
    await user.page.getByRole("heading", { name: "<i>list.sdm" }).waitFor();
    await seesCounts(user, ["0 passed", "1,000 unfinished"]);
    await user.press("Next problems");
    await problemAt(user, 9).waitFor();

    await user.seesVerdict(/^1,000 unfinished grids/);
    await user.press("Check that each has one solution");
    await seesCounts(user, ["999 passed", "1 with several solutions"]);
    await user.page.getByRole("switch", { name: "Require one solution" }).uncheck();
    await seesCounts(user, ["0 passed", "1,000 unfinished"]);
    await user.press("Close these results");
    await user.seesVerdict(/^Check a Sudoku/);
  });

  test("a long check shows progress, lets typing go on, and can be cancelled", async (user) => {
    // The end of the check is withheld, so that no machine is too fast for this test.
    await user.page.evaluate(() => {
      window.Worker = class extends Worker {
        constructor(url) {
          super(url);
          this.addEventListener("message", (event) => {
            if (event.data.phase === "done") event.stopImmediatePropagation();
          });
        }
      };
    });
    await dropMillion(user);
    await user.page.getByRole("progressbar").waitFor();
    await user.activate(problemAt(user, 1));
    await user.activate(user.cell(40));
    await user.page.keyboard.type("3");
    await user.seesVerdict(/^Solved/);

    await user.press("Cancel");
    await user.seesText("Cancelled after");
    await eventually(() => user.page.workers().length, 0);
    await user.seesVerdict(/^Solved/);
  });

  if (screen === "desktop") {
    test("a million problems are all counted, and the page stays light", async (user) => {
      await dropMillion(user);
      await user.page.getByText("1,000,000 of 1,000,000 grids failed").waitFor({ timeout: 180e3 });
      await user.seesText("1–8 of the first 1,000");
      assert.ok((await user.page.locator("*").count()) < 500);
    });
  }
});
