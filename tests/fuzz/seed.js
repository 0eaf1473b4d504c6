// Writes a text in each form, and each refusal, into the folder that the reader's fuzzer starts from.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { FORMS } from "../support/forms.js";
import { PUZZLE, SOLVED, cellsOf, rowsOf } from "../support/grids.js";
import { REFUSALS } from "../support/refusals.js";

const texts = [
  ...FORMS.map(({ write }) => write(rowsOf(cellsOf(PUZZLE)))),
  ...REFUSALS.map(({ text }) => text),
  `id,puzzle,solution\n${`7,"${PUZZLE}",${SOLVED},2.5\r\n`.repeat(5)}${SOLVED}\n`,
];
// The fuzzer takes the first byte for its own choices.
texts.forEach((text, index) => {
  writeFileSync(
    join(process.argv[2], `seed-${index}`),
    Buffer.concat([Buffer.of(0), Buffer.from(text)]),
  );
});
