#include "core/check/violations.hpp"

#include <bit>

#include "core/build.hpp"
#include "core/check/broken_rules.hpp"
#include "core/check/classic_check.hpp"

namespace sudoku::detail {
namespace {

void add_changed_givens(const Grid& grid, const Grid& puzzle, std::vector<Violation>& violations) {
  for (Cell cell = 0; cell < grid.cell_count(); ++cell) {
    // One test, not two, since whether a cell is given cannot be predicted.
    if ((only(puzzle[cell]) & ~only(grid[cell])) == 0) continue;
    violations.push_back({.kind = Violation::Kind::kChangedGiven,
                          .value = grid[cell],
                          .given = puzzle[cell],
                          .cell = cell});
  }
}

void add_duplicates(const Grid& grid, const House& house, std::vector<Violation>& violations) {
  ValueSet seen = 0;
  ValueSet repeated = 0;
  for (const Cell cell : house.cells()) {
    repeated |= seen & only(grid[cell]);
    seen |= only(grid[cell]);
  }
  for (; repeated != 0; repeated &= repeated - 1) {
    violations.push_back({.kind = Violation::Kind::kDuplicate,
                          .value = static_cast<Value>(std::countr_zero(repeated) + 1),
                          .house = &house,
                          .missing = house.length < grid.size ? 0 : all_values(grid.size) & ~seen});
  }
}

}  // namespace

std::vector<Violation> find_violations(const Grid& grid, const Grid* puzzle, const Rules& rules) {
  std::vector<Violation> violations;
  if (puzzle != nullptr) add_changed_givens(grid, *puzzle, violations);
  if (!kIsSmallBuild && rules.is_classic() && is_classic_solved(grid.values.data()))
    return violations;
  // One wrong digit breaks three houses.
  violations.reserve(4);
  for (const House& house : rules.houses()) add_duplicates(grid, house, violations);
  if (!kIsSmallBuild && !rules.constraints().empty()) add_broken_rules(grid, rules, violations);
  return violations;
}

std::vector<Cell> cells_of(const Violation& violation, const Grid& grid) {
  if (violation.kind == Violation::Kind::kRule) return violation.cells;
  if (violation.kind != Violation::Kind::kDuplicate) return {violation.cell};
  std::vector<Cell> cells;
  cells.reserve(violation.house->length);
  for (const Cell cell : violation.house->cells()) {
    if (grid[cell] == violation.value) cells.push_back(cell);
  }
  return cells;
}

}  // namespace sudoku::detail
