#pragma once

#include <optional>
#include <vector>

#include "core/model/grid.hpp"
#include "core/rules/rules.hpp"
#include "core/search/common/deadline.hpp"
#include "core/search/common/solutions.hpp"

namespace sudoku::detail {

struct Explanation {
  /// As `find_solutions` gives them with a limit of two.
  Solutions solutions;
  /// The cells behind the verdict, in ascending order; absent if time ran out.
  ///  - unique: the givens that could each be dropped alone;
  ///  - multiple: every cell on which solutions disagree;
  ///  - unsolvable: givens that have no solution, and from which none can be dropped.
  std::optional<Numbers> reason;
  /// Beside the reason of an unsolvable puzzle, the indexes of the rules that it needs.
  Numbers rules;
};

Explanation explain(const Grid& puzzle, const Rules& rules, Deadline& deadline);

}  // namespace sudoku::detail
