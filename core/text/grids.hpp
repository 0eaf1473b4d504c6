#pragma once

#include "core/record.hpp"
#include "core/text/read_options.hpp"
#include "core/text/run.hpp"

namespace sudoku {

/// Stage 6: rows to a grid, or to the reason that they are not one.
Record read_rows(Rows rows, const ReadOptions& options);

/// The same for a run that holds every cell.
Record read_whole_grid(const Run& run, const ReadOptions& options);

}  // namespace sudoku
