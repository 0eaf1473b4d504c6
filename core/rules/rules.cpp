#include "core/rules/rules.hpp"

namespace sudoku {

Rules::Rules(int size, BoxShape box, const Variant& variant)
    : size_(size),
      box_(variant.regions.empty() ? box : BoxShape{}),
      is_classic_(size == kClassicSize && variant.is_plain()),
      houses_(3 * size + (variant.diagonals ? 2 : 0) + variant.extra_houses.size()) {
  int next = 0;
  const auto open_houses = [&](HouseType type, int count) {
    const std::span<House> opened = std::span(houses_).subspan(next, count);
    for (int index = 0; index < count; ++index) {
      opened[index].type = type;
      opened[index].index = index;
    }
    next += count;
    return opened;
  };
  const auto rows = open_houses(HouseType::kRow, size);
  const auto columns = open_houses(HouseType::kColumn, size);
  const auto areas = open_houses(box_ ? HouseType::kBox : HouseType::kRegion, size);
  const auto diagonals = open_houses(HouseType::kDiagonal, variant.diagonals ? 2 : 0);
  const auto extras = open_houses(HouseType::kExtra, static_cast<int>(variant.extra_houses.size()));

  for (Cell cell = 0; cell < size * size; ++cell) {
    const int row = cell / size;
    const int column = cell % size;
    rows[row].add(cell);
    columns[column].add(cell);
    areas[box_ ? row / box.rows * box.rows + column / box.columns : variant.regions[cell]].add(
        cell);
    if (variant.diagonals && row == column) diagonals[0].add(cell);
    if (variant.diagonals && row + column == size - 1) diagonals[1].add(cell);
  }
  for (House& extra : extras) {
    for (const Cell cell : variant.extra_houses[extra.index].cells()) extra.add(cell);
  }
}

}  // namespace sudoku
