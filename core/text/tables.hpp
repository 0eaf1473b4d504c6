#pragma once

#include <vector>

#include "core/text/read_options.hpp"
#include "core/text/run.hpp"

namespace sudoku {

/// The rows that are meant as one grid, or the one run that is a whole grid.
using Table = Rows;

/// Groups the rows of a block into grids. A run that is in no table is an aside, such as a number
/// in a title. Where rows are missing or left over, all that could be at fault are one table, so
/// that no grid is made from the rows of two.
std::vector<Table> find_tables(Rows rows, const ReadOptions& options);

}  // namespace sudoku
