#pragma once

#include "core/model/grid.hpp"

namespace sudoku::detail {

/// One of the disguises of a classic 9×9, and the same one for each of them. A disguise relabels
/// the digits, transposes, or swaps bands, stacks, or the rows or columns within one.
Grid canonical_form(const Grid& grid);

}  // namespace sudoku::detail
