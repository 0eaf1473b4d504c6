#pragma once

#include <vector>

#include "core/model/grid.hpp"
#include "core/rules/rules.hpp"
#include "core/search/common/deadline.hpp"
#include "core/search/common/solutions.hpp"

namespace sudoku::detail {

struct Nearest {
  /// kUnsolvable if no solution is near enough.
  Outcome outcome = Outcome::kUndecided;
  /// For kSolved, up to 1 + kMaxAlternatives, no two of which change the entries in the same way.
  /// Time that runs out after the second only shortens the list.
  std::vector<Grid> solutions;
};

/// The solutions that keep all of `givens` and change the fewest of `entries`, if that is no more
/// than `max_changes`, which is at most kMaxFixes.
Nearest find_nearest_solutions(const Grid& entries, const Grid& givens, int max_changes,
                               const Rules& rules, Deadline& deadline);

}  // namespace sudoku::detail
