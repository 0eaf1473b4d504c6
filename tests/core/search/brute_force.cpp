#include "tests/core/search/brute_force.hpp"

#include <bit>
#include <utility>

namespace sudoku::detail::test {
namespace {

/// Fills the givens, then the cells that `attempt` has filled, then the rest.
class Enumeration {
 public:
  /// `limit` bounds the solutions that are listed for each way of filling the first two groups.
  Enumeration(const Grid& attempt, const Grid& puzzle, const Rules& rules, std::size_t limit)
      : attempt_(attempt),
        puzzle_(puzzle),
        limit_(limit),
        grid_{.size = puzzle.size},
        houses_of_(puzzle.cell_count()),
        used_(rules.houses().size()) {
    for (std::size_t house = 0; house < used_.size(); ++house) {
      for (const Cell cell : rules.houses()[house].cells()) houses_of_[cell].push_back(house);
    }
    for (Cell cell = 0; cell < puzzle.cell_count(); ++cell) {
      if (puzzle[cell] != kEmpty) written_.insert(written_.begin(), cell);
      if (puzzle[cell] == kEmpty && attempt[cell] != kEmpty) written_.push_back(cell);
    }
  }

  std::vector<Grid> run(int max_changes) {
    fill(0, max_changes);
    return std::move(found_);
  }

 private:
  void fill(int filled, int changes_left) {
    if (changes_left < 0) return;
    if (filled == std::ssize(written_)) enough_ = found_.size() + limit_;
    if (filled > std::ssize(written_) && found_.size() == enough_) return;
    if (filled == grid_.cell_count()) return found_.push_back(grid_);
    const Cell cell = filled < std::ssize(written_) ? written_[filled] : tightest_empty_cell();
    const ValueSet values = allowed(cell);
    for (int value = 1; value <= grid_.size; ++value) {
      if ((values & only(value)) == 0) continue;
      const bool is_change = attempt_[cell] != kEmpty && attempt_[cell] != value;
      grid_[cell] = value;
      toggle(cell);
      fill(filled + 1, changes_left - (is_change ? 1 : 0));
      toggle(cell);
    }
    grid_[cell] = kEmpty;
  }

  ValueSet allowed(Cell cell) const {
    ValueSet values = puzzle_[cell] != kEmpty ? only(puzzle_[cell]) : all_values(grid_.size);
    for (const std::size_t house : houses_of_[cell]) values &= ~used_[house];
    return values;
  }

  Cell tightest_empty_cell() const {
    Cell tightest = 0;
    int fewest = kMaxSize + 1;
    for (Cell cell = 0; cell < grid_.cell_count() && fewest > 1; ++cell) {
      if (grid_[cell] != kEmpty || std::popcount(allowed(cell)) >= fewest) continue;
      tightest = cell;
      fewest = std::popcount(allowed(cell));
    }
    return tightest;
  }

  void toggle(Cell cell) {
    for (const std::size_t house : houses_of_[cell]) used_[house] ^= only(grid_[cell]);
  }

  const Grid& attempt_;
  const Grid& puzzle_;
  std::size_t limit_;
  std::size_t enough_ = 0;
  Grid grid_;
  std::vector<Cell> written_;
  std::vector<std::vector<std::size_t>> houses_of_;
  std::vector<ValueSet> used_;
  std::vector<Grid> found_;
};

}  // namespace

std::vector<Grid> list_solutions(const Grid& puzzle, const Rules& rules, std::size_t limit) {
  return Enumeration(puzzle, puzzle, rules, limit).run(0);
}

std::vector<Grid> list_nearest_solutions(const Grid& attempt, const Grid& puzzle, int max_changes,
                                         const Rules& rules) {
  std::vector<Grid> nearest;
  for (int changes = 0; changes <= max_changes && nearest.empty(); ++changes) {
    nearest = Enumeration(attempt, puzzle, rules, 1).run(changes);
  }
  return nearest;
}

bool solves(const Grid& grid, const Grid& puzzle, const Rules& rules) {
  if (grid.size != puzzle.size) return false;
  for (Cell cell = 0; cell < grid.cell_count(); ++cell) {
    if (grid[cell] == kEmpty || grid[cell] > grid.size) return false;
    if (puzzle[cell] != kEmpty && puzzle[cell] != grid[cell]) return false;
  }
  for (const House& house : rules.houses()) {
    ValueSet seen = 0;
    for (const Cell cell : house.cells()) {
      if ((seen & only(grid[cell])) != 0) return false;
      seen |= only(grid[cell]);
    }
  }
  return true;
}

}  // namespace sudoku::detail::test
