#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "core/model/grid.hpp"

namespace sudoku::detail {

enum class HouseType : std::uint8_t { kRow, kColumn, kBox, kDiagonal, kRegion, kExtra };

/// The stable name of a house type, such as "row".
const char* name_of(HouseType type);

/// Cells that may not repeat a value. A house as long as the grid's size holds every value.
struct House {
  HouseType type = HouseType::kExtra;
  int index = 0;  ///< Among the houses of its type, from 0.
  int length = 0;
  std::array<std::uint16_t, kMaxSize> storage{};

  void add(Cell cell) { storage[length++] = static_cast<std::uint16_t>(cell); }
  std::span<const std::uint16_t> cells() const { return std::span(storage).first(length); }
};

/// Whether `cells` are a whole row or column, in order from either end.
bool is_row_or_column(Cells cells, int size);

}  // namespace sudoku::detail
