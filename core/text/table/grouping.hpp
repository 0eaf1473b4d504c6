#pragma once

#include <vector>

#include "core/text/table/row.hpp"

namespace sudoku::detail {

/// Groups rows into tables, each of which is meant as one grid: its rows, or the one row that holds
/// all its cells. A row that is in no table is an aside. Where rows are missing or left over, all
/// that could be at fault are one table, so that no grid is made from the rows of two.
/// `width_above` is that of a grid just above the rows, or 0.
std::vector<Table> group_into_grids(Table rows, int asked_size, int width_above);

}  // namespace sudoku::detail
