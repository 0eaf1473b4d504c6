#pragma once

#include <cstdint>
#include <vector>

#include "core/text/characters.hpp"

namespace sudoku {

/// What stands between two cells, weakest first. The strong ones show the rows of a long run.
enum class Separator : std::uint8_t {
  kNone,
  kSpace,
  kWideSpace,
  kTab,
  kComma,
  kBar,
  kHeavyBar,
  kSemicolon,
};

struct Token {
  enum class Kind : std::uint8_t {
    kWord,
    kSeparator,
    kOpen,
    kClose,
    /// Punctuation that cells do not run across, such as the `=` of an assignment.
    kBoundary,
    kComment,
  };

  Kind kind = Kind::kWord;
  Separator separator = Separator::kNone;
  int column = 0;
  /// Without the quotes or brackets around a word that has its own. `""` is an empty word.
  Text text;

  bool is_word() const { return kind == Kind::kWord; }
};

/// Stage 3: a line to tokens, which point into it.
void tokenize(Text line, std::vector<Token>& tokens);

}  // namespace sudoku
