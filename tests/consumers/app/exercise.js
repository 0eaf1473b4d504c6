// Calls every export once, and returns what support/expected.js lists. It is handed over as a
// global, so that this one file can be imported, required, or loaded by a script tag.
globalThis.exercise = async (library) => {
  const solved =
    "921763548647985123538412976462857391819236457753194862385629714294371685176548239";
  const typo = `${solved.slice(0, 40)}7${solved.slice(41)}`;
  const puzzle =
    ".2...35....7.85...5.841....46......181..3..577......62....297.4...37.6....65...3.";
  const lines = `${solved}\n${typo}\n`;
  const fullWidth = solved.replace(/\d/g, (digit) => "０１２３４５６７８９"[digit]);
  const asciiBytes = (text) => Uint8Array.from(text, (character) => character.charCodeAt(0));
  const digits = Array.from(solved + typo, Number);
  const small = library.parse("1234\n3412\n2143\n4321")[0].grid;

  async function check(source) {
    const problems = [];
    const { passed } = await library.checkAll(source, {
      onProblem: ({ line }) => problems.push(line),
    });
    return { passed, problems };
  }

  const results = {
    isSolved: [solved, typo, digits.slice(0, 81), fullWidth].map((grid) => library.isSolved(grid)),
    isSolvedBatch: Array.from(library.isSolvedBatch(Uint8Array.from(digits))),
    validate: library.validate(typo).violations[0].message,
    unreadable: library.validate(`${solved.slice(0, 40)}é${solved.slice(41)}`).error.message,
    candidates: library.candidates(`.${solved.slice(1)}`).candidates[0],
    parse: library.parse(asciiBytes(lines)).map(({ line }) => line),
    format: library.format(small, { style: "line", alphabet: "aé字🍎" }),
    alphabet: library.isSolved("aé字🍎字🍎aééa🍎字🍎字éa", { alphabet: "aé字🍎" }),
    analyze: library.analyze(puzzle).solution.cells.join("") === solved,
    explain: library.explain(`11${".".repeat(79)}`).contradiction,
    countSolutions: library.countSolutions(".".repeat(16)).count,
    findMistakes: library.findMistakes(typo).fixes,
    checkAll: {
      string: await check(`${fullWidth}\n${typo}\n`),
      bytes: await check(asciiBytes(lines)),
      blob: await check(new Blob([lines])),
    },
  };

  // jsdom has no streams.
  if (typeof ReadableStream === "function") {
    const stream = new ReadableStream({
      start(controller) {
        for (const part of [lines.slice(0, 100), lines.slice(100)])
          controller.enqueue(asciiBytes(part));
        controller.close();
      },
    });
    results.checkAll.stream = await check(stream);
  }
  return results;
};
