#pragma once

#include <string>

namespace sudoku::detail {

/// What is wrong with an option in itself, whatever the grid.
struct OptionError {
  /// Empty if nothing is.
  std::string message;
  /// The value is of the wrong kind, not merely out of range.
  bool is_wrong_type = false;

  explicit operator bool() const { return !message.empty(); }
};

}  // namespace sudoku::detail
