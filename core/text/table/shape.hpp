#pragma once

#include "core/text/records/read_options.hpp"
#include "core/text/records/record.hpp"
#include "core/text/table/row.hpp"

namespace sudoku::detail {

/// Rows to a grid, or to the reason that they are not one.
Record read_rows(Table rows, const ReadOptions& options);

/// The same for a row that holds every cell.
Record read_whole_grid(const Row& row, const ReadOptions& options);

}  // namespace sudoku::detail
