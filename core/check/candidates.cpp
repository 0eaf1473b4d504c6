#include "core/check/candidates.hpp"

namespace sudoku {

std::array<ValueSet, kMaxCells> find_candidates(const Grid& grid, const Rules& rules) {
  std::array<ValueSet, kMaxCells> candidates;
  candidates.fill(all_values(grid.size));
  for (const House& house : rules.houses()) {
    ValueSet taken = 0;
    for (const Cell cell : house.cells()) taken |= only(grid[cell]);
    for (const Cell cell : house.cells()) candidates[cell] &= ~taken;
  }
  return candidates;
}

}  // namespace sudoku
