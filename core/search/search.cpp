#include "core/search/search.hpp"

#include <bit>

#include "core/check/candidates.hpp"
#include "core/check/violations.hpp"
#include "core/search/classic/solver.hpp"

namespace sudoku {
namespace {

struct Backtracker {
  const Rules& rules;
  std::uint64_t limit;
  Deadline& deadline;
  Grid grid;
  Solutions found;

  /// The empty cell with the fewest candidates, or -1.
  [[gnu::noinline]] Cell choose(ValueSet& values) const {
    const auto candidates = find_candidates(grid, rules);
    Cell best = -1;
    for (Cell cell = 0; cell < grid.cell_count(); ++cell) {
      if (grid[cell] != kEmpty) continue;
      if (best >= 0 && std::popcount(candidates[cell]) >= std::popcount(values)) continue;
      best = cell;
      values = candidates[cell];
    }
    return best;
  }

  void explore() {
    found.timed_out = deadline.expired();
    ValueSet values = 0;
    const Cell cell = choose(values);
    if (cell < 0) {
      if (found.count < found.first.size()) found.first[found.count] = grid;
      ++found.count;
      return;
    }
    for (; values != 0 && found.count < limit && !found.timed_out; values &= values - 1) {
      grid[cell] = static_cast<Value>(std::countr_zero(values) + 1);
      explore();
    }
    grid[cell] = kEmpty;
  }
};

}  // namespace

Solutions find_solutions(const Grid& puzzle, const Rules& rules, std::uint64_t limit,
                         Deadline& deadline) {
  if (rules.is_classic()) return find_classic_solutions(puzzle, limit, deadline);
  if (!find_violations(puzzle, nullptr, rules).empty()) return {};
  Backtracker search{rules, limit, deadline, puzzle, {}};
  search.explore();
  return search.found;
}

}  // namespace sudoku
