const oneTypo = { passed: 1, problems: [2] };

/** What app/exercise.js returns, wherever it runs. */
export const EXPECTED = {
  isSolved: [true, false, true, true],
  isSolvedBatch: [1, 0],
  validate: "Row 5 has two 7s, at r5c5 and r5c9, and no 3.",
  unreadable: 'r5c5 holds "é"; a cell is empty or holds one of 1 to 9.',
  candidates: [9],
  parse: [1, 2],
  format: "aé字🍎字🍎aééa🍎字🍎字éa",
  alphabet: true,
  analyze: true,
  explain: [0, 1],
  countSolutions: 288,
  findMistakes: [{ cell: 40, from: 7, to: 3 }],
  checkAll: { string: oneTypo, bytes: oneTypo, blob: oneTypo, stream: oneTypo },
};
