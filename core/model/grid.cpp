#include "core/model/grid.hpp"

namespace sudoku::detail {

Numbers cells_of(const Grid& grid) {
  // Unlike the constructor that takes a range, this loop is compiled to SIMD.
  const int count = grid.cell_count();
  Numbers cells(count);
  int* const to = cells.data();
  for (int cell = 0; cell < count; ++cell) to[cell] = grid.values[cell];
  return cells;
}

}  // namespace sudoku::detail
