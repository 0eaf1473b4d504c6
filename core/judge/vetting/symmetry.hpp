#pragma once

#include <vector>

#include "core/model/grid.hpp"

namespace sudoku::detail {

/// The stable names, such as "half-turn", of each symmetry that the pattern of filled cells has.
std::vector<const char*> find_symmetries(const Grid& grid);

}  // namespace sudoku::detail
