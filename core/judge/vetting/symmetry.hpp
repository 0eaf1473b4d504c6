#pragma once

#include <vector>

#include "core/model/grid.hpp"
#include "sudoku/checker.hpp"

namespace sudoku::detail {

/// Each symmetry that the pattern of filled cells has.
std::vector<Symmetry> find_symmetries(const Grid& grid);

}  // namespace sudoku::detail
