#pragma once

// The fast path for the lines of a data set. It reads what the Reader would, or nothing.

#include <array>

#include "core/text/plain_grid.hpp"

namespace sudoku {

struct PlainLine {
  /// With its ending.
  int length = 0;
  int grid_count = 0;
  std::array<ClassicCells, 2> grids;
};

/// Reads the first line of `text`, if it is whole and holds one or two grids of 81 digits and dots,
/// among ids, ratings and other simple words. Any of them may be in double quotes.
bool read_plain_line(Bytes text, PlainLine& line);

}  // namespace sudoku
