#pragma once

// The formats of programs that save pencil marks. Tables of marks are in table/marks.hpp.

#include <optional>
#include <string_view>

#include "core/text/decoding/line.hpp"
#include "core/text/records/record.hpp"

namespace sudoku::detail {

/// Nothing if the line is not from a library of HoDoKu.
std::optional<Record> read_hodoku_line(const Line& line);

/// Nothing if `data` is not that of a saved game in OpenSudoku.
std::optional<Record> read_open_sudoku_game(std::string_view data);

}  // namespace sudoku::detail
