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

  /// Bounds on the total of the cells. The range may be empty if they must differ and cannot.
  Range totals() const;

  /// Keeps the values with which the total can lie in `allowed`, and adds to `required` the values
  /// that every such total needs. Returns false if no total can lie in `allowed`.
  bool narrow_to(Range allowed, ValueSet& required) const;
};

}  // namespace sudoku::detail
