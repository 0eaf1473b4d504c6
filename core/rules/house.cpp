#include "core/rules/house.hpp"

namespace sudoku::detail {

CellValues find_free_values(const Grid& grid, std::span<const House> houses) {
  CellValues free;
  free.fill(all_values(grid.size));
  for (const House& house : houses) {
    ValueSet taken = 0;
    for (const Cell cell : house.cells()) taken |= only(grid[cell]);
    for (const Cell cell : house.cells()) free[cell] &= ~taken;
  }
  return free;
}

bool is_row_or_column(Cells cells, int size) {
  if (std::ssize(cells) != size) return false;
  const int step = cells[1] - cells[0];
  for (int i = 1; i < size; ++i) {
    if (cells[i] - cells[i - 1] != step) return false;
  }
  const auto [low, high] = std::minmax(cells.front(), cells.back());
  const bool is_row = high - low == size - 1 && low % size == 0;
  return high < size * size && (is_row || high - low == size * (size - 1));
}

}  // namespace sudoku::detail
