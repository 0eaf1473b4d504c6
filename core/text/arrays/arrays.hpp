#pragma once

// Grids that come as cells and not as text. They share the last stage of the text reader, and so
// its messages.

#include <optional>

#include "core/text/decoding/line.hpp"
#include "core/text/records/read_options.hpp"
#include "core/text/records/record.hpp"
#include "core/text/table/row.hpp"
#include "sudoku/grid.hpp"

namespace sudoku::detail {

/// Finds the cells of a row that an array holds as a string with gaps in it, such as "1 2 | 3 4".
/// Giving nothing makes the array kNotPlain.
using RowSplitter = std::optional<Row> (*)(const Line& line, const Alphabet& alphabet);

/// Reads any grid but text.
[[nodiscard]] Record read_cells(GridView grid, const ReadOptions& options, RowSplitter split_row);

/// The record of input that only the whole reader can judge.
[[nodiscard]] Record refuse_as_not_plain();

}  // namespace sudoku::detail
