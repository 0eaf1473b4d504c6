#pragma once

#include <array>
#include <optional>

#include "core/model/grid.hpp"
#include "core/rules/primitives/addends.hpp"

namespace sudoku::detail {

/// The cells of a sum that have several values left.
struct OpenCells {
  static constexpr int kMost = 9;

  /// The domains of the first kMost open cells. Any further cell is written to the spare last slot.
  std::array<ValueSet*, kMost + 1> domains;
  int count = 0;
  /// The values that they may take between them.
  ValueSet possible = 0;
};

/// `Addends::narrow_to` for distinct cells, by trying each set of values with such a total, as a
/// player does for a cage. Returns nothing where the sets are too many, or span more than 9 values.
std::optional<bool> narrow_by_combinations(const OpenCells& open, Range allowed,
                                           ValueSet& required);

}  // namespace sudoku::detail
