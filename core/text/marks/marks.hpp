#pragma once

// The forms in which players post their pencil marks, one file for each. Marks go up to 9×9.

#include <optional>
#include <string_view>

#include "core/text/decoding/line.hpp"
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

/// Nothing if the line is not from a library of HoDoKu.
std::optional<Record> read_hodoku_line(const Line& line);

/// Nothing if `data` is not that of a saved game in OpenSudoku.
std::optional<Record> read_open_sudoku_game(std::string_view data);

}  // namespace sudoku::detail
