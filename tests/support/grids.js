// Seeded grids for the package's tests and benchmarks. A grid here is a flat array of numbers.

export const SOLVED =
  "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
export const PUZZLE =
  "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

/** A function that gives a whole number below its argument, the same for the same seed. */
export function seeded(seed) {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

export const range = (count) => Array.from({ length: count }, (_, index) => index);

export function shuffled(items, below) {
  const result = [...items];
  for (let i = result.length - 1; i > 0; i--) {
    const other = below(i + 1);
    [result[i], result[other]] = [result[other], result[i]];
  }
  return result;
}

/** `cells` with its values renamed, and its bands, stacks and the lines in them reordered. */
export function permuted(cells, below, [height, width] = [3, 3]) {
  const size = height * width;
  const order = (groups, length) =>
    shuffled(range(groups), below).flatMap((group) =>
      shuffled(range(length), below).map((line) => group * length + line),
    );
  const names = [0, ...shuffled(range(size), below).map((value) => value + 1)];
  const columns = order(height, width);
  return order(width, height).flatMap((row) =>
    columns.map((column) => names[cells[row * size + column]]),
  );
}

export function randomSolution(below, box = [3, 3]) {
  const [height, width] = box;
  const size = height * width;
  if (size === 9) return permuted(cellsOf(SOLVED), below);
  const pattern = range(size * size).map((cell) => {
    const row = Math.floor(cell / size);
    return (((row % height) * width + Math.floor(row / height) + cell) % size) + 1;
  });
  return permuted(pattern, below, box);
}

export function withHoles(cells, count, below) {
  const holes = new Set(shuffled(range(cells.length), below).slice(0, count));
  return cells.map((value, cell) => (holes.has(cell) ? 0 : value));
}

export const cellsOf = (line) => Array.from(line, (symbol) => Number(symbol) || 0);

export function rowsOf(cells) {
  const size = Math.sqrt(cells.length);
  return range(size).map((row) => cells.slice(row * size, (row + 1) * size));
}

export const spacedText = (cells) =>
  rowsOf(cells)
    .map((row) => row.join(" "))
    .join("\n");

/** A line of 81 with one character replaced. */
export const changed = (line, cell, symbol) => line.slice(0, cell) + symbol + line.slice(cell + 1);
