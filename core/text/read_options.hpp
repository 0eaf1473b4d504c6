#pragma once

#include <cstddef>

#include "core/alphabet.hpp"
#include "core/grid.hpp"

namespace sudoku {

/// The most text that one call reads at once. Streams have no limit.
inline constexpr std::size_t kMaxTextBytes = std::size_t{16} << 20;

/// The most characters in a line. It bounds a record, since the rest of a record is counted rows.
inline constexpr int kMaxLineLength = 64 << 10;

/// What the caller knows about the grids, in place of what the reader would infer.
struct ReadOptions {
  int size = 0;
  Alphabet alphabet;

  /// Whether 81 digits and dots mean what they usually do.
  bool allows_plain_text() const { return !alphabet && (size == 0 || size == kClassicSize); }
};

}  // namespace sudoku
