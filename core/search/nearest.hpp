#pragma once

#include "core/grid.hpp"
#include "core/rules/rules.hpp"
#include "core/search/deadline.hpp"
#include "core/search/general/solver.hpp"

namespace sudoku {

struct Nearest {
  /// kUnsolvable if no solution is near enough. The other fields are for kSolved.
  general::Outcome outcome = general::Outcome::kUndecided;
  Grid solution;
  /// Another solution is as near, and changes other entries or changes them to other values.
  bool ambiguous = false;
};

/// The solution that keeps all of `givens` and changes the fewest of `entries`, if that is no more
/// than `max_changes`, which is at most kMaxFixes.
Nearest find_nearest_solution(const Grid& entries, const Grid& givens, int max_changes,
                              const Rules& rules, Deadline& deadline);

}  // namespace sudoku
