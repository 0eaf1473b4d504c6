#pragma once

// Cells that hold pencil marks, in a table or on one long line. Marks go up to 9×9.

#include "core/text/records/record.hpp"
#include "core/text/table/row.hpp"

namespace sudoku::detail {

/// The values of a number whose digits rise, such as 1469, if it has several.
ValueSet marks_in(const Symbol& cell);

/// Whether the cells of a table that hold several digits are marks, and not slips.
bool is_table_of_marks(Table rows);

/// The size of the grid whose line of marks is so long, or 0 if there is none.
int size_for_marks(int length);

/// Nine characters to a cell, 729 in all. Returns false if `row` is no such line.
bool read_line_of_marks(const Row& row, Record& record);

}  // namespace sudoku::detail
