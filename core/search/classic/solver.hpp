#pragma once

#include <cstdint>

#include "core/grid.hpp"
#include "core/search/deadline.hpp"
#include "core/search/solutions.hpp"

namespace sudoku {

/// `find_solutions` for classic 9×9. Givens that clash give none, without a search.
Solutions find_classic_solutions(const Grid& puzzle, std::uint64_t limit, Deadline& deadline);

}  // namespace sudoku
