#pragma once

// An aside is digits in the text around a grid, such as the 12 of "Puzzle 12". These functions tell
// asides from the rows of a broken grid.

#include "core/text/table/row.hpp"

namespace sudoku::detail {

/// Whether a row before, between or after grids of this width belongs to none of them.
bool is_aside(const Row& row, int width);

/// `rows` without the asides at either end, such as the number in a title.
Table without_asides(Table rows, int width);

/// Whether rows that are too few for a grid are too slight to be a broken one. `width_before` is
/// that of the grid above them, or 0.
bool are_asides(Table rows, int width, int width_before);

}  // namespace sudoku::detail
