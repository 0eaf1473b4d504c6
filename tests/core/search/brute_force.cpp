#include "tests/core/search/brute_force.hpp"

#include <algorithm>
#include <utility>

namespace sudoku::test {
namespace {

/// Fills the givens, then the cells that `attempt` has filled, then the rest.
class Enumeration {
 public:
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
    for (Cell cell = 0; cell < puzzle.cell_count(); ++cell) order_.push_back(cell);
    std::ranges::stable_sort(order_, {}, [&](Cell cell) {
      return puzzle[cell] != kEmpty ? 0 : attempt[cell] != kEmpty ? 1 : 2;
    });
  }

  std::vector<Grid> run(int max_changes) {
    fill(0, max_changes);
    return std::move(found_);
  }

 private:
  void fill(std::size_t filled, int changes_left) {
    if (changes_left < 0 || found_.size() == limit_) return;
    if (filled == order_.size()) return found_.push_back(grid_);
    const Cell cell = order_[filled];
    ValueSet allowed = puzzle_[cell] != kEmpty ? only(puzzle_[cell]) : all_values(grid_.size);
    for (const std::size_t house : houses_of_[cell]) allowed &= ~used_[house];
    for (int value = 1; value <= grid_.size; ++value) {
      if ((allowed & only(value)) == 0) continue;
      const bool is_change = attempt_[cell] != kEmpty && attempt_[cell] != value;
      grid_[cell] = value;
      toggle(cell);
      fill(filled + 1, changes_left - (is_change ? 1 : 0));
      toggle(cell);
    }
  }

  void toggle(Cell cell) {
    for (const std::size_t house : houses_of_[cell]) used_[house] ^= only(grid_[cell]);
  }

  const Grid& attempt_;
  const Grid& puzzle_;
  std::size_t limit_;
  Grid grid_;
  std::vector<Cell> order_;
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
    nearest = Enumeration(attempt, puzzle, rules, SIZE_MAX).run(changes);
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

}  // namespace sudoku::test
