#pragma once

#include <cstdint>
#include <vector>

#include "core/model/grid.hpp"
#include "core/rules/rules.hpp"

namespace sudoku::detail {

struct Violation {
  enum class Kind : std::uint8_t { kDuplicate, kChangedGiven, kRule, kStoredSolution };

  Kind kind = Kind::kDuplicate;
  /// The repeated value, or what stands in place of the given.
  Value value = kEmpty;

  // For kChangedGiven, and for kStoredSolution with that solution's value.
  Value given = kEmpty;
  Cell cell = 0;

  // For kDuplicate. The house belongs to the rules.
  const House* house = nullptr;
  ValueSet missing = 0;

  // For kRule. The rule and its constraint belong to the rules.
  const Rule* rule = nullptr;
  const Constraint* constraint = nullptr;
  Numbers cells;
};

/// Each changed or emptied given of `puzzle`, which may be null, then each repeat, house by house,
/// then each fault of the other rules, in their order.
std::vector<Violation> find_violations(const Grid& grid, const Grid* puzzle, const Rules& rules);

/// The cells that a violation is about, in the order of its house or rule.
std::vector<Cell> cells_of(const Violation& violation, const Grid& grid);

}  // namespace sudoku::detail
