#pragma once

#include <array>
#include <cassert>
#include <cstdint>
#include <span>

#include "core/model/grid.hpp"
#include "sudoku/names.hpp"

namespace sudoku::detail {

/// Cells that may not repeat a value. A house as long as the grid's size holds every value.
struct House {
  HouseType type = HouseType::kExtra;
  int index = 0;  ///< Among the houses of its type, from 0.
  int length = 0;
  std::array<std::uint16_t, kMaxSize> storage{};

  void add(Cell cell) {
    assert(length < kMaxSize && cell >= 0 && cell < kMaxCells);
    storage[length++] = static_cast<std::uint16_t>(cell);
  }
  std::span<const std::uint16_t> cells() const { return std::span(storage).first(length); }
};

/// A set of values for each cell.
using CellValues = std::array<ValueSet, kMaxCells>;

/// For each cell, the values that none of its houses holds yet.
[[nodiscard]] CellValues find_free_values(const Grid& grid, std::span<const House> houses);

/// Whether `cells` are a whole row or column, in order from either end.
bool is_row_or_column(Cells cells, int size);

}  // namespace sudoku::detail
