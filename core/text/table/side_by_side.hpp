#pragma once

#include "core/text/table/row.hpp"

namespace sudoku::detail {

/// Puts grids that stand side by side one below the other. Where each line could also be a whole
/// grid, as with four 4×4s, it marks the rows to be refused.
void unfold_side_by_side(Rows& rows);

}  // namespace sudoku::detail
