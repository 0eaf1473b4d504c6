#include "core/search/mistakes.hpp"

#include "core/check/violations.hpp"
#include "core/search/explain.hpp"
#include "core/search/search.hpp"

namespace sudoku {
namespace {

struct Repair {
  const Rules& rules;
  Deadline& deadline;
  Grid attempt;
  Grid kept;
  Grid grid;
  Grid solution;
  bool ambiguous = false;

  void record(const Grid& found) {
    if (solution.size == 0) solution = found;
    for (Cell cell = 0; cell < grid.cell_count(); ++cell) {
      if (attempt[cell] != kEmpty && found[cell] != solution[cell]) ambiguous = true;
    }
  }

  void record_all() {
    record(find_solutions(grid, rules, 1, deadline).first[0]);
    for (Cell cell = 0; cell < grid.cell_count(); ++cell) {
      if (attempt[cell] == grid[cell] || grid[cell] != kEmpty) continue;
      for (grid[cell] = grid.size; grid[cell] != kEmpty; --grid[cell]) {
        const Solutions found = find_solutions(grid, rules, 1, deadline);
        if (found.count != 0) record(found.first[0]);
      }
    }
  }

  /// Every fix changes a cell of every contradiction.
  void explore(int changes) {
    if (ambiguous || deadline.expired()) return;
    if (find_solutions(grid, rules, 1, deadline).count != 0) return record_all();
    if (changes == 0) return;
    const auto violations = find_violations(grid, nullptr, rules);
    const std::vector<Cell> cells =
        violations.empty() ? explain(grid, rules, deadline).reason.value_or(std::vector<Cell>{})
                           : cells_of(violations[0], grid);
    const Grid kept_before = kept;
    for (const Cell cell : cells) {
      if (kept[cell] != kEmpty) continue;
      grid[cell] = kEmpty;
      explore(changes - 1);
      kept[cell] = grid[cell] = attempt[cell];
    }
    kept = kept_before;
  }
};

}  // namespace

Mistakes find_mistakes(const Grid& attempt, const Grid* puzzle, const Rules& rules,
                       Deadline& deadline) {
  using enum Mistakes::Status;
  Repair repair{rules, deadline, attempt, puzzle != nullptr ? *puzzle : Grid{}, attempt, {}};
  int changes = 0;
  if (puzzle != nullptr) {
    const Solutions found = find_solutions(*puzzle, rules, 2, deadline);
    if (found.timed_out) return {kUndecided};
    if (found.count == 0) return {kUnsolvable};
    if (found.count == 1) repair.solution = found.first[0];
    for (Cell cell = 0; cell < attempt.cell_count(); ++cell) {
      if ((*puzzle)[cell] == kEmpty || (*puzzle)[cell] == attempt[cell]) continue;
      repair.grid[cell] = (*puzzle)[cell];
      ++changes;
    }
  }
  for (int more = 0; repair.solution.size == 0; ++more) {
    if (changes + more > kMaxFixes) return {kTooMany};
    repair.explore(more);
    if (deadline.expired()) return {kUndecided};
  }
  Mistakes mistakes{.status = kNone, .ambiguous = repair.ambiguous};
  for (Cell cell = 0; cell < attempt.cell_count(); ++cell) {
    if (repair.grid[cell] == kEmpty || attempt[cell] == repair.solution[cell]) continue;
    mistakes.status = kFound;
    mistakes.fixes.push_back({cell, attempt[cell], repair.solution[cell]});
  }
  return mistakes;
}

}  // namespace sudoku
