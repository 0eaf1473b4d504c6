#pragma once

#include "core/text/records/read_options.hpp"
#include "core/text/records/record.hpp"
#include "sudoku/grid.hpp"

namespace sudoku::detail {

/// The one record of a text, or of cells in any form.
[[nodiscard]] Record read_grid(GridView grid, const ReadOptions& options);

}  // namespace sudoku::detail
