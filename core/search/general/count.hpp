#pragma once

#include <cstdint>

#include "core/grid.hpp"
#include "core/rules/rules.hpp"
#include "core/search/deadline.hpp"
#include "core/search/solutions.hpp"

namespace sudoku {

/// `find_solutions` for any rules. Givens that clash give none, without a search.
Solutions find_general_solutions(const Grid& puzzle, const Rules& rules, std::uint64_t limit,
                                 Deadline& deadline);

}  // namespace sudoku
