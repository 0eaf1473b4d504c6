#pragma once

namespace sudoku::detail {

/// A place in a text, from 1. Input that is not text has line 0.
struct Place {
  int line = 0;
  int column = 0;
};

}  // namespace sudoku::detail
