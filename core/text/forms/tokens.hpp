#pragma once

#include <cstdint>
#include <vector>

#include "core/text/table/symbol.hpp"

namespace sudoku::detail {

struct Token {
  enum class Kind : std::uint8_t {
    kWord,
    kSeparator,
    kOpen,
    kClose,
    /// Punctuation that cells do not run across, such as the `=` of an assignment.
    kBoundary,
  };

  Kind kind = Kind::kWord;
  Separator separator = Separator::kNone;
  /// Where it starts in its line.
  int offset = 0;
  /// Without the quotes or brackets around a word that has its own. `""` is an empty word.
  Text text;

  bool is_word() const { return kind == Kind::kWord; }
  int length() const { return static_cast<int>(text.size()); }
};

/// Cuts a line into tokens, which point into it.
void tokenize(Text line, std::vector<Token>& tokens);

}  // namespace sudoku::detail
