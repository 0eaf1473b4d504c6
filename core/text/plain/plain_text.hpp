#pragma once

// A reader for small programs, which links none of the forms and containers.

#include "core/text/records/read_options.hpp"
#include "core/text/records/record.hpp"
#include "sudoku/grid.hpp"

namespace sudoku::detail {

/// Reads cells, or one grid in rows of plain ASCII, just as `read_grid` would. It refuses as
/// kNotPlain whatever that could take in another way.
[[nodiscard]] Record read_plain(GridView grid, const ReadOptions& options);

}  // namespace sudoku::detail
