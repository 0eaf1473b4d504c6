import Qqwing from "qqwing";

/** How many solutions a 9×9 has, up to two, by a solver that shares nothing with ours. */
export function countWithQqwing(cells) {
  const solver = new Qqwing();
  return solver.setPuzzle(cells) ? Math.min(solver.countSolutions(2, true), 2) : 0;
}
