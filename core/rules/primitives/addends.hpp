#pragma once

// Cells that are added up, each once: the step that sums and cases share.

#include <span>

#include "core/model/grid.hpp"

namespace sudoku::detail {

struct Range {
  int least;
  int most;
};

struct Addends {
  std::span<ValueSet> domains;
  bool are_distinct = false;

  /// No total lies outside it. Where the cells cannot all differ, it may be empty.
  Range totals() const;

  /// Keeps the values with which the total can lie in `allowed`, and adds to `required` those
  /// without which it cannot. Returns false if there are none.
  bool narrow_to(Range allowed, ValueSet& required) const;
};

}  // namespace sudoku::detail
