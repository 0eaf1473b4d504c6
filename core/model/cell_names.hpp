#pragma once

// Cells as players name them: "r1c2" is row 1, column 2.

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "core/model/grid.hpp"
#include "core/model/message.hpp"

namespace sudoku::detail {

[[nodiscard]] std::string name_of_cell(Cell cell, int size);

/// The row and column of a name in either case, from 1. They need not be in any grid.
[[nodiscard]] std::optional<std::array<int, 2>> read_cell_name(std::string_view name);

/// Adds "r1c1, r1c2 and r1c3", with a place for each cell: `{name1}`, `{name2}` and so on.
void add_cells(WordingWriter& out, std::string_view name, Cells cells, int size);

}  // namespace sudoku::detail
