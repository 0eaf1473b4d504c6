#pragma once

#include <array>
#include <cstdint>

#include "core/grid.hpp"

namespace sudoku::general {

/// One bit for each cell.
struct CellSet {
  static constexpr int kWordBits = 64;
  static constexpr int kWords = (kMaxCells + kWordBits - 1) / kWordBits;

  std::array<std::uint64_t, kWords> words{};

  static std::uint64_t bit_of(unsigned cell) { return std::uint64_t{1} << cell % kWordBits; }

  bool contains(unsigned cell) const { return (words[cell / kWordBits] & bit_of(cell)) != 0; }
  void toggle(unsigned cell) { words[cell / kWordBits] ^= bit_of(cell); }

  void add(const CellSet& other) {
    for (int word = 0; word < kWords; ++word) words[word] |= other.words[word];
  }
};

}  // namespace sudoku::general
