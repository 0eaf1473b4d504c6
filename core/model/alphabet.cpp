#include "core/model/alphabet.hpp"

#include <cassert>

#include "core/model/ascii.hpp"

namespace sudoku::detail {

Alphabet Alphabet::starting_at(char first, int size) {
  Alphabet alphabet{.size = size};
  char32_t symbol = static_cast<unsigned char>(first);
  for (int i = 0; i < size; ++i) {
    alphabet.symbols[i] = symbol;
    symbol = symbol == '9' ? 'A' : symbol + 1;
  }
  return alphabet;
}

Value Alphabet::value_of(char32_t symbol) const {
  Value in_other_case = kEmpty;
  for (int i = 0; i < size; ++i) {
    if (symbols[i] == symbol) return static_cast<Value>(i + 1);
    if (to_upper(symbols[i]) == to_upper(symbol)) in_other_case = static_cast<Value>(i + 1);
  }
  return in_other_case;
}

MessagePart Alphabet::name_of(Value value) const {
  assert(value != kEmpty);
  return size == 0 ? MessagePart(int{value}) : MessagePart(symbols[value - 1]);
}

}  // namespace sudoku::detail
