#pragma once

#include <cstdint>
#include <span>

#include "core/text/decoding/characters.hpp"
#include "core/text/records/record.hpp"

namespace sudoku::detail {

/// What stands between two cells, weakest first. The strong ones show the rows of a long line.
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

constexpr bool is_bar(Separator separator) {
  return separator == Separator::kBar || separator == Separator::kHeavyBar;
}

/// One cell as it was written. Its value depends on the whole grid's alphabet.
struct Symbol {
  enum class Kind : std::uint8_t {
    /// An empty field, or a space in a frame.
    kBlank,
    /// `.`, `null` and the like.
    kEmptyMark,
    kCharacter,
    /// Several digits, or a negative number.
    kNumber,
    /// Several characters that are no number.
    kWord,
    // Only an array holds these: a whole number, any other number, and a value of another type.
    kValue,
    kFraction,
    kWrongType,
  };

  Kind kind = Kind::kBlank;
  Separator before = Separator::kNone;
  /// It is written as `u5`: a digit that the player entered.
  bool is_entered = false;
  /// The character or the number.
  int code = 0;
  Place place;
  /// How far along its line it shows, once the markup is gone.
  int offset = 0;

  bool is_blank() const { return kind == Kind::kBlank; }
  bool is_letter() const { return kind == Kind::kCharacter && detail::is_letter(code); }
  bool is_number() const {
    return kind == Kind::kNumber || (kind == Kind::kCharacter && is_digit(code));
  }
  /// 1 to 9, the number, or 10 onward for a letter. It is 0 for whatever is usually empty.
  int usual_value() const;
};

using Symbols = std::span<const Symbol>;

Symbol symbol_of(char32_t character);

/// A word as one cell: a character, a whole number such as `12`, `-1`, `5.0` or `5e+00`, `null` or
/// `None`. Any other word is a kWord.
Symbol symbol_of(Text word);

}  // namespace sudoku::detail
