#pragma once

#include <vector>

#include "core/model/box_shape.hpp"

namespace sudoku::detail::test {

/// The rules as a beginner would write them, sharing no code with the core. Any int may be a cell.
bool is_solved_naively(const std::vector<int>& cells, BoxShape box);

/// How many times a value from 1 up is repeated in a row, a column or a box.
int count_repeats_naively(const std::vector<int>& cells, BoxShape box);

}  // namespace sudoku::detail::test
