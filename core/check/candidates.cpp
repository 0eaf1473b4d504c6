#include "core/check/candidates.hpp"

#include "core/build.hpp"
#include "core/check/broken_rules.hpp"

namespace sudoku::detail {

std::array<ValueSet, kMaxCells> find_candidates(const Grid& grid, const Rules& rules) {
  std::array<ValueSet, kMaxCells> candidates;
  candidates.fill(all_values(grid.size));
  for (const House& house : rules.houses()) {
    ValueSet taken = 0;
    for (const Cell cell : house.cells()) taken |= only(grid[cell]);
    for (const Cell cell : house.cells()) candidates[cell] &= ~taken;
  }
  if (kIsSmallBuild) return candidates;
  for (const Constraint& constraint : rules.constraints()) {
    if (constraint.use == Constraint::Use::kSearchOnly) continue;
    const std::vector<ValueSet> harmless = find_harmless_values(constraint, grid);
    for (std::size_t i = 0; i < harmless.size(); ++i)
      candidates[constraint.cells[i]] &= harmless[i];
  }
  return candidates;
}

}  // namespace sudoku::detail
