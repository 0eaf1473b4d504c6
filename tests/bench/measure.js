import assert from "node:assert/strict";

/**
 * The best time of each contender, in nanoseconds for one item. They take turns, so that a noisy
 * moment hits all alike. Each returns how many items it got right, which is checked off the clock.
 */
export function race(contenders, { items, rounds = 25 }) {
  const best = {};
  for (let round = 0; round < rounds; round++) {
    for (const [name, run] of Object.entries(contenders)) {
      const start = process.hrtime.bigint();
      const right = run();
      const time = Number(process.hrtime.bigint() - start) / items;
      assert.equal(right, items, `${name} gave a wrong answer`);
      best[name] = Math.min(best[name] ?? Infinity, time);
    }
  }
  return best;
}

export const countWhere = (items, test) => () => {
  let count = 0;
  for (const item of items) if (test(item)) count++;
  return count;
};

export const figure = (value) =>
  value.toLocaleString(
    "en",
    value < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 },
  );

export const times = (ratio) => `${figure(ratio)}×`;

export function printTable(title, rows) {
  const cells = rows.map((row) =>
    row.map((cell) => (typeof cell === "number" ? figure(cell) : cell)),
  );
  const widths = cells[0].map((_, i) => Math.max(...cells.map((row) => (row[i] ?? "").length)));
  console.log(`\n${title}`);
  for (const row of cells) {
    const padded = row.map((cell, i) =>
      i === 0 ? cell.padEnd(widths[i]) : cell.padStart(widths[i]),
    );
    console.log(`  ${padded.join("  ")}`);
  }
}
