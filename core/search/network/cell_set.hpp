#pragma once

#include <array>
#include <cstdint>

#include "core/model/grid.hpp"

namespace sudoku::detail {

/// One bit for each cell.
struct CellSet {
  static constexpr int kWordBits = 64;
  static constexpr int kWords = (kMaxCells + kWordBits - 1) / kWordBits;

  std::array<std::uint64_t, kWords> words{};

  static std::uint64_t bit_of(unsigned cell) { return std::uint64_t{1} << cell % kWordBits; }

  bool contains(unsigned cell) const { return (words[cell / kWordBits] & bit_of(cell)) != 0; }
  void toggle(unsigned cell) { words[cell / kWordBits] ^= bit_of(cell); }

  bool contains_any(Cells cells) const {
    return std::ranges::any_of(cells, [&](Cell cell) { return contains(cell); });
  }

  bool operator==(const CellSet& other) const {
    // A defaulted operator== would call memcmp, which compares byte by byte.
    int word = 0;
    while (word < kWords && words[word] == other.words[word]) ++word;
    return word == kWords;
  }

  std::size_t count() const {
    std::size_t total = 0;
    for (const std::uint64_t word : words) total += std::popcount(word);
    return total;
  }

  CellSet operator^(CellSet other) const {
    for (int word = 0; word < kWords; ++word) other.words[word] ^= words[word];
    return other;
  }

  void add(const CellSet& other) {
    for (int word = 0; word < kWords; ++word) words[word] |= other.words[word];
  }

  template <typename Visit>
  void for_each(Visit visit) const {
    for (int word = 0; word < kWords; ++word) {
      for (std::uint64_t rest = words[word]; rest != 0; rest &= rest - 1) {
        visit(word * kWordBits + std::countr_zero(rest));
      }
    }
  }
};

}  // namespace sudoku::detail
