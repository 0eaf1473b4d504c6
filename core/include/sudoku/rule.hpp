#pragma once

// Cages, lines, dots and the other rules beyond the houses. docs/rules.md lists the types.

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace sudoku {

/// A house is a set of cells that may not repeat a value.
enum class HouseType : std::uint8_t { kRow, kColumn, kBox, kDiagonal, kRegion, kExtra };

/// A cell by its index, or by a name such as "r1c2". Results always use the index.
struct CellRef {
  CellRef(int cell = 0) : index(cell) {}
  CellRef(std::string cell) : name(std::move(cell)) {}
  CellRef(const char* cell) : name(cell) {}

  int index = 0;
  /// If it is set, `index` is ignored.
  std::optional<std::string> name;
};

/// One rule, such as `{.type = "cage", .cells = {0, "r1c2"}, .sum = 3}`. A type takes `cells` and
/// at most one of the other fields, and it is an error to set any more.
struct Rule {
  std::string type;
  /// In order along a line, or from an outside clue inward.
  std::vector<CellRef> cells;
  std::optional<int> sum;
  std::optional<int> difference;
  std::optional<int> value;
  std::optional<int> count;
  std::vector<CellRef> circle;
  std::vector<CellRef> twins;
  std::vector<int> values;
  std::vector<std::array<int, 2>> allowed;
  std::optional<HouseType> along;
};

/// The fields that a type of rule takes beside `type`, such as "cells" and "sum" for "cage".
/// Nothing if there is no such type.
[[nodiscard]] std::optional<std::vector<std::string>> fields_of_rule(std::string_view type);

}  // namespace sudoku
