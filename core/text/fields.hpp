#pragma once

#include <span>
#include <vector>

#include "core/text/tokens.hpp"

namespace sudoku {

/// The words and separators between two brackets or other boundaries of a line.
struct Span {
  std::span<const Token> tokens;
  int line = 0;
  bool starts_line = false;
  bool ends_line = false;
  bool is_in_list = false;
  /// Brackets are at both its ends.
  bool is_whole_list = false;
};

/// The separator that a span's fields end at: its commonest of tab, comma, semicolon and bar.
Separator find_delimiter(const Span& span);

/// The words of a span, each with the strongest separator before it. Where no field has more than
/// one word, an empty field is an empty word.
std::vector<Token> list_words(const Span& span, Separator delimiter);

}  // namespace sudoku
