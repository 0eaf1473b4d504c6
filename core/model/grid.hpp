#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <cstdint>
#include <span>
#include <vector>

#include "core/model/simd.hpp"

namespace sudoku::detail {

inline constexpr int kMinSize = 4;
inline constexpr int kMaxSize = 25;
inline constexpr int kMaxCells = kMaxSize * kMaxSize;
inline constexpr int kClassicSize = 9;
inline constexpr int kClassicCells = kClassicSize * kClassicSize;

/// A cell's index, row by row from 0.
using Cell = int;
inline constexpr Cell kNoCell = -1;

/// A list of cells, values or weights.
using Numbers = std::vector<int>;
using Cells = std::span<const Cell>;

/// What a cell holds: 1 to the grid's size, or kEmpty.
using Value = std::uint8_t;
inline constexpr Value kEmpty = 0;

/// A set of values, in which bit `v - 1` stands for `v`.
using ValueSet = std::uint32_t;

/// The set of just `value`, or the empty set for kEmpty.
constexpr ValueSet only(Value value) { return (ValueSet{1} << value) >> 1; }
constexpr ValueSet all_values(int size) { return (ValueSet{1} << size) - 1; }
constexpr bool has_several(ValueSet values) { return (values & (values - 1)) != 0; }
/// The least value of a set that is not empty.
constexpr Value least(ValueSet values) { return static_cast<Value>(std::countr_zero(values) + 1); }
/// The greatest value of a set that is not empty.
constexpr Value greatest(ValueSet values) { return static_cast<Value>(std::bit_width(values)); }

/// The members of a set, in ascending order.
inline Numbers list_of(ValueSet values) {
  Numbers list(std::popcount(values));
  for (int& value : list) {
    value = least(values);
    values &= values - 1;
  }
  return list;
}

/// The pencil marks of a cell from which every one was removed. A cell with none written has 0.
inline constexpr ValueSet kNoMarkLeft = ValueSet{1} << kMaxSize;

/// The values from `low` to `high`, which may be any numbers.
constexpr ValueSet values_from(int low, int high) {
  return all_values(std::clamp(high, 0, kMaxSize)) & ~all_values(std::clamp(low - 1, 0, kMaxSize));
}

/// The size of the grid that has `count` cells, or 0 if none has.
constexpr int size_for_cells(int count) {
  for (int size = kMinSize; size <= kMaxSize; ++size) {
    if (size * size == count) return size;
  }
  return 0;
}

/// A square of cells. Unlike the public `sudoku::Grid`, it has fixed storage and never allocates.
struct Grid {
  int size = 0;
  std::array<Value, kMaxCells> values{};

  int cell_count() const { return size * size; }
  Value& operator[](Cell cell) {
    assert(cell >= 0 && cell < cell_count());
    return values[cell];
  }
  Value operator[](Cell cell) const {
    assert(cell >= 0 && cell < cell_count());
    return values[cell];
  }
  std::span<const Value> cells() const { return std::span(values).first(cell_count()); }

  int empty_count() const { return static_cast<int>(std::ranges::count(cells(), kEmpty)); }
  int filled_count() const { return cell_count() - empty_count(); }
  bool is_full() const {
    const auto* const begin = reinterpret_cast<const char*>(values.data());
    const char* const end = begin + cell_count();
    return simd::find_if(begin, end, [](auto value) { return value == kEmpty; }) == end;
  }

  bool operator==(const Grid& other) const { return std::ranges::equal(cells(), other.cells()); }
};

/// The cells as the public results hold them.
[[nodiscard]] Numbers cells_of(const Grid& grid);

}  // namespace sudoku::detail
