#pragma once

#include "core/text/table/row.hpp"

namespace sudoku::detail {

/// Removes row and column labels. Where it is not sure it leaves them, and the grid is refused.
void remove_labels(Rows& rows);

/// Whether the cells count up from 0, 1 or A.
bool is_sequence(Symbols cells);

}  // namespace sudoku::detail
