#pragma once

#include "core/model/grid.hpp"

namespace sudoku::detail {

/// The height and width of a box. The default, 0×0, stands for "not known" or "no boxes".
struct BoxShape {
  int rows = 0;
  int columns = 0;

  constexpr int size() const { return rows * columns; }
  constexpr bool is_possible() const {
    return rows >= 2 && columns >= 2 && rows <= kMaxSize / columns;
  }
  /// The number of the box that holds a cell, in reading order from 0.
  constexpr int index_of(int row, int column) const { return row / rows * rows + column / columns; }
  constexpr int index_of(Cell cell) const { return index_of(cell / size(), cell % size()); }
  constexpr explicit operator bool() const { return rows != 0; }
  constexpr bool operator==(const BoxShape&) const = default;
};

/// The squarest shape that is no taller than wide (2×3 for 6), or none for a prime size.
constexpr BoxShape default_box_shape(int size) {
  BoxShape shape;
  for (int rows = 2; rows * rows <= size; ++rows) {
    if (size % rows == 0) shape = {rows, size / rows};
  }
  return shape;
}

}  // namespace sudoku::detail
