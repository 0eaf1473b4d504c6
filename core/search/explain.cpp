#include "core/search/explain.hpp"

#include "core/search/search.hpp"

namespace sudoku {

Explanation explain(const Grid& puzzle, const Rules& rules, Deadline& deadline) {
  Explanation result{.solutions = find_solutions(puzzle, rules, 2, deadline)};
  const Uniqueness verdict = result.solutions.uniqueness();
  if (verdict == Uniqueness::kUndecided) return result;

  std::vector<Cell> cells;
  Grid trial = puzzle;
  const auto count = [&](int limit) { return find_solutions(trial, rules, limit, deadline).count; };
  for (Cell cell = 0; cell < puzzle.cell_count(); ++cell) {
    if ((puzzle[cell] == kEmpty) != (verdict == Uniqueness::kMultiple)) continue;
    bool belongs = false;
    trial[cell] = kEmpty;
    if (verdict == Uniqueness::kUnique) belongs = count(2) == 1;
    if (verdict == Uniqueness::kUnsolvable) belongs = count(1) == 1;
    while (verdict == Uniqueness::kMultiple && !belongs && trial[cell]++ < puzzle.size) {
      belongs = trial[cell] != result.solutions.first[0][cell] && count(1) == 1;
    }
    if (deadline.expired()) return result;
    if (belongs) cells.push_back(cell);
    trial[cell] = belongs || verdict != Uniqueness::kUnsolvable ? puzzle[cell] : kEmpty;
  }
  result.reason = cells;
  return result;
}

}  // namespace sudoku
