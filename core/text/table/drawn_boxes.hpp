#pragma once

#include "core/model/box_shape.hpp"
#include "core/text/table/row.hpp"

namespace sudoku::detail {

/// The boxes that the bars and dividers of a square of rows draw, if any.
BoxShape find_drawn_boxes(Table rows);

}  // namespace sudoku::detail
