#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/grid.hpp"
#include "core/rules/box_shape.hpp"

namespace sudoku {

enum class HouseType : std::uint8_t { kRow, kColumn, kBox, kDiagonal, kRegion, kExtra };

/// Cells that may not repeat a value. A house as long as the grid's size holds every value.
struct House {
  HouseType type = HouseType::kExtra;
  int index = 0;  ///< Among the houses of its type, from 0.
  int length = 0;
  std::array<std::uint16_t, kMaxSize> storage{};

  void add(Cell cell) { storage[length++] = static_cast<std::uint16_t>(cell); }
  std::span<const std::uint16_t> cells() const { return std::span(storage).first(length); }
};

/// How the rules differ from rows, columns and boxes.
struct Variant {
  bool diagonals = false;
  /// For a jigsaw, each cell's region from 0, in place of boxes.
  std::vector<std::uint8_t> regions;
  std::vector<House> extra_houses;

  bool is_plain() const { return !diagonals && regions.empty() && extra_houses.empty(); }
};

/// The rules of one kind of Sudoku, as a list of houses: the rows, the columns, the boxes or
/// regions, the diagonals, then the extra houses. Rules that are not houses belong beside that
/// list.
class Rules {
 public:
  /// `box` and `variant` must fit `size`. `box` is ignored where the variant has regions.
  Rules(int size, BoxShape box, const Variant& variant = {});

  int size() const { return size_; }
  /// None for a jigsaw.
  BoxShape box() const { return box_; }
  std::span<const House> houses() const { return houses_; }
  /// 9×9 with 3×3 boxes and nothing else, which has tuned paths.
  bool is_classic() const { return is_classic_; }

 private:
  int size_;
  BoxShape box_;
  bool is_classic_;
  std::vector<House> houses_;
};

}  // namespace sudoku
