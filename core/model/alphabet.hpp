#pragma once

#include <array>

#include "core/model/grid.hpp"
#include "core/model/message.hpp"

namespace sudoku::detail {

/// The symbols that stand for the values 1 to `size`. With no symbols, values are plain numbers.
struct Alphabet {
  int size = 0;
  std::array<char32_t, kMaxSize> symbols{};

  /// `size` symbols in the order 0 to 9, then A to Z, starting at `first`.
  static Alphabet starting_at(char first, int size);

  explicit operator bool() const { return size != 0; }

  /// The value of a symbol, or kEmpty if it has none. Case counts only where it tells two apart.
  Value value_of(char32_t symbol) const;

  /// A value as the user would write it.
  MessagePart name_of(Value value) const;
};

}  // namespace sudoku::detail
