#include "core/model/cell_names.hpp"

#include "core/model/ascii.hpp"

namespace sudoku::detail {

std::string name_of_cell(Cell cell, int size) {
  return message("r{}c{}", {cell / size + 1, cell % size + 1});
}

std::optional<std::array<int, 2>> read_cell_name(std::string_view name) {
  const std::size_t middle = name.find_first_of("cC");
  if (middle == name.npos || to_lower(name[0]) != 'r') return std::nullopt;
  const auto row = read_integer(name.substr(1, middle - 1));
  const auto column = read_integer(name.substr(middle + 1));
  if (!row || !column) return std::nullopt;
  return std::array{*row, *column};
}

void add_cells(WordingWriter& out, std::string_view name, Cells cells, int size) {
  const int count = static_cast<int>(cells.size());
  for (int i = 0; i < count; ++i) {
    out.add(list_separator(i, count));
    out.add_item(name, i, name_of_cell(cells[i], size));
  }
}

}  // namespace sudoku::detail
