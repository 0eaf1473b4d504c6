import assert from "node:assert/strict";
import { EMPTY, PUZZLE, SOLVED, TYPO, inRows, patterned, withCell } from "./support/grids.js";
import { eventually, onEachScreen } from "./support/site.js";

const asText = (rows) => rows.map((row) => row.join(" ")).join("\n");

onEachScreen((test, screen) => {
  test("a paste anywhere is read, and its text is never rewritten", async (user) => {
    const json = JSON.stringify(SOLVED.match(/.{9}/g).map((row) => [...row].map(Number)));
    await user.paste(json);
    await user.seesBoard(SOLVED);
    assert.equal(await user.textBox.inputValue(), json);

    await user.textBox.evaluate((box) => (box.focus(), box.setSelectionRange(2, 3)));
    await user.page.keyboard.type("0");
    await user.seesBoard(withCell(SOLVED, 0, "."));
    assert.equal(await user.textBox.inputValue(), withCell(json, 2, "0"));
    assert.equal(await user.textBox.evaluate((box) => box.selectionStart), 3);

    await user.activate(user.cell(0));
    await user.paste(TYPO);
    await user.seesBoard(TYPO);
  });

  test("many lines inserted at once are one step to undo", async (user) => {
    await user.textBox.fill(inRows(PUZZLE));
    await user.seesBoard(PUZZLE);
    await user.press("Undo");
    await user.seesBoard(EMPTY);
  });

  test("81 keystrokes copy a grid, and the text follows", async (user) => {
    await user.activate(user.cell(0));
    await user.page.keyboard.type(PUZZLE.replace(".", " ").replace(".", "0"));
    await user.seesBoard(PUZZLE);
    assert.equal((await user.textBox.inputValue()).replace(/\s/g, "").replace(/0/g, "."), PUZZLE);
  });

  test("keys move, erase, undo and redo, and Clear can be undone", async (user) => {
    const { keyboard } = user.page;
    await user.paste(SOLVED);
    await user.activate(user.cell(10));
    const moves = [
      ["ArrowRight", 11],
      ["ArrowDown", 20],
      ["End", 26],
      ["ArrowRight", 26],
      ["Home", 18],
      ["ArrowUp", 9],
      ["Control+End", 80],
      ["ArrowLeft", 79],
    ];
    for (const [key, cell] of moves) {
      await keyboard.press(key);
      await user.seesCells(":focus", [cell]);
    }

    await keyboard.press("Delete");
    await keyboard.press("Backspace");
    await user.seesBoard(`${SOLVED.slice(0, 78)}..9`);
    await keyboard.press("Control+z");
    await keyboard.press("Control+z");
    await user.seesBoard(SOLVED);
    await keyboard.press("Control+Shift+z");
    await user.seesBoard(withCell(SOLVED, 79, "."));

    await user.press("Clear");
    await user.seesBoard(EMPTY);
    await user.press("Undo");
    await user.seesBoard(withCell(SOLVED, 79, "."));
    await user.press("Redo");
    await user.seesBoard(EMPTY);
  });

  if (screen === "phone") {
    test("the digit pad types, skips and erases, and a button pastes", async (user) => {
      await user.activate(user.cell(1));
      for (const key of ["4", "Leave empty", "9", "2", "Erase"]) await user.press(key);
      await user.seesBoard(`.4.9${EMPTY.slice(4)}`);
      await user.seesCells(":focus", [4]);

      await user.press("Clear");
      await user.page.evaluate((text) => navigator.clipboard.writeText(text), SOLVED);
      await user.press("Paste");
      await user.seesBoard(SOLVED);
    });
  }

  test("a file can be opened or dropped, and one that is no text is refused", async (user) => {
    const windowsText = `\ufeff${inRows(PUZZLE).replaceAll("\n", "\r\n")}`;
    await user.openFile("grid.txt", Buffer.from(windowsText, "utf16le"));
    await user.seesBoard(PUZZLE);

    const dataTransfer = await user.page.evaluateHandle((text) => {
      const data = new DataTransfer();
      data.items.add(new File([text], "dropped.sdk"));
      return data;
    }, TYPO);
    await user.page.dispatchEvent("h1", "dragover", { dataTransfer });
    await user.seesText("Drop the file");
    await user.page.dispatchEvent("h1", "drop", { dataTransfer });
    await user.seesBoard(TYPO);

    await user.openFile("<b>photo.png", [0x89, 0x50, 0, 0]);
    await user.seesText("<b>photo.png is not a text file.");
    await user.seesBoard(TYPO);
  });

  test("each example is what it says, and leaves no rule behind", async (user) => {
    const verdicts = {
      Solved: /^Solved/,
      "One typo": /^Breaks the rules/,
      Unfinished: /50 cells left, and exactly one solution/,
      "Several solutions": /several solutions/,
      "16×16": /116 cells left, and exactly one solution/,
      "Sudoku X": /^Solved.*diagonal/s,
    };
    for (const [name, verdict] of Object.entries(verdicts)) {
      await user.press(name);
      await user.seesVerdict(verdict);
    }
    await user.paste(SOLVED);
    await user.seesVerdict(/Every row, column and box is right/);
  });

  test("size and boxes follow the paste and can be chosen", async (user) => {
    const { page } = user;
    await user.openRules();
    await user.paste(asText(patterned(3, 2)));
    await user.seesVerdict(/^Breaks the rules/);
    assert.equal(await page.getByLabel("Size", { exact: true }).inputValue(), "6");
    await user.press("Use 3×2 boxes");
    await user.seesVerdict(/^Solved/);
    assert.equal(await page.getByLabel("Notes").innerText(), "");
    await page.getByLabel("Boxes").selectOption("2x3");
    await user.seesVerdict(/^Breaks the rules/);
    await page.getByLabel("Boxes").selectOption("3x2");
    await user.textBox.fill(asText(patterned(3, 2).reverse()));
    await user.seesVerdict(/^Solved/);
    assert.ok(await page.getByRole("switch", { name: "Windoku" }).isDisabled());
  });

  test("diagonals and windoku are switches", async (user) => {
    const { page } = user;
    await user.openRules();
    await user.paste(SOLVED);
    await user.seesVerdict(/^Solved/);
    for (const [name, house] of [
      ["Diagonals", /diagonal has/],
      ["Windoku", /Window \d has/],
    ]) {
      await page.getByRole("switch", { name }).check();
      assert.match(await page.getByLabel("Broken rules").innerText(), house);
      await page.getByRole("switch", { name }).uncheck();
      await user.seesVerdict(/^Solved/);
    }
  });

  test("a large grid takes two-digit numbers, or keeps the symbols pasted", async (user) => {
    const { page } = user;
    await user.openRules();
    await page.getByLabel("Size", { exact: true }).selectOption("12");
    await user.activate(user.cell(0));
    await page.keyboard.type("121 1013");
    const firstRow = () => page.getByRole("row").first().getByRole("gridcell").allInnerTexts();
    await eventually(async () => (await firstRow()).slice(0, 6), ["12", "1", "10", "1", "3", ""]);

    const hex = patterned(4, 4).map((row) => row.map((v) => (v - 1).toString(16).toUpperCase()));
    await user.paste(asText(hex));
    await user.seesBoard(hex.flat().join(""));
    await page.keyboard.type("f");
    await user.seesText("Row 1 has two Fs");
    await page.getByLabel("Symbols").selectOption("");
    await user.seesText("Row 1 has two 16s");
  });

  test("locked givens are stepped over, and an attempt is checked against them", async (user) => {
    await user.paste(PUZZLE);
    await user.press("Lock these as the givens");
    await user.activate(user.cell(0));
    await user.page.keyboard.type("991");
    await user.seesBoard(`921${PUZZLE.slice(3)}`);

    await user.paste(asText(patterned(3, 3)));
    await user.seesVerdict(/^Breaks the rules.*changed givens/s);
    await user.press("Unlock the givens");
    await user.seesVerdict(/^Solved/);
  });

  test("a puzzle and its answer load as givens, which go with the next paste", async (user) => {
    await user.paste(`${PUZZLE},${SOLVED}`);
    await user.seesVerdict(/givens are kept/);
    const givens = [...PUZZLE].flatMap((symbol, cell) => (symbol === "." ? [] : cell));
    await user.seesCells("[aria-readonly=true]", givens);
    await user.paste(asText(patterned(3, 3)));
    await user.seesCells("[aria-readonly=true]", []);
  });
});
