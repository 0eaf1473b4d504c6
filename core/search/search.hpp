#pragma once

#include <cstdint>

#include "core/model/grid.hpp"
#include "core/rules/rules.hpp"
#include "core/search/common/deadline.hpp"
#include "core/search/common/solutions.hpp"

namespace sudoku::detail {

/// Counts the solutions of `puzzle`, up to `limit` (at least 1), with the solver that suits the
/// rules. Givens that clash give none, without a search. The same input gives the same solutions.
Solutions find_solutions(const Grid& puzzle, const Rules& rules, std::uint64_t limit,
                         Deadline& deadline);

}  // namespace sudoku::detail
