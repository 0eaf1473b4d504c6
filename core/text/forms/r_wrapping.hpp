#pragma once

// R prints a matrix that is wider than the console in parts, one below the other:
//
//         [,1] [,2] … [,13]
//    [1,]    5    3 …    16
//    …
//         [,14] [,15] [,16]
//    [1,]     2    11     9

#include <span>

#include "core/text/decoding/line.hpp"
#include "core/text/table/row.hpp"

namespace sudoku::detail {

/// Adds the cells of each later part to the rows of the first.
class RWrapping {
 public:
  /// Returns whether `line` goes on from the last of `rows`, which then have its cells.
  bool join(const Line& line, std::span<Row> rows);

 private:
  /// In a later part, the number of the row that comes next. Otherwise 0.
  int next_row_ = 0;
};

}  // namespace sudoku::detail
