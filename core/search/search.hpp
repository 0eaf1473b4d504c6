#pragma once

#include <cstdint>

#include "core/grid.hpp"
#include "core/rules/rules.hpp"
#include "core/search/deadline.hpp"
#include "core/search/solutions.hpp"

namespace sudoku {

/// Counts the solutions of `puzzle`, up to `limit` (at least 1), with the solver that suits the
/// rules. Givens that clash give none, without a search. The same input gives the same solutions.
Solutions find_solutions(const Grid& puzzle, const Rules& rules, std::uint64_t limit,
                         Deadline& deadline);

}  // namespace sudoku
