#pragma once

#include <cstdint>

#include "core/model/grid.hpp"
#include "core/search/common/deadline.hpp"
#include "core/search/common/solutions.hpp"

namespace sudoku::detail {

/// `find_solutions` for classic 9×9. Givens that clash give none, without a search.
Solutions find_classic_solutions(const Grid& puzzle, std::uint64_t limit, Deadline& deadline);

}  // namespace sudoku::detail
