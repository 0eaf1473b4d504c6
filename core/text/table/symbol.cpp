#include "core/text/table/symbol.hpp"

#include <algorithm>
#include <optional>

namespace sudoku::detail {
namespace {

/// Reads digits that may have a point and an exponent, if they make a whole number.
std::optional<int> whole_number(Text word) {
  // How many digits stand before the point.
  std::size_t whole_digits = 0;
  while (whole_digits < word.size() && is_digit(word[whole_digits])) ++whole_digits;
  const std::size_t mark = word.find_first_of(U"eE");
  if (mark != Text::npos) {
    const Text exponent = word.substr(mark + 1);
    if (exponent != U"+00" && exponent != U"+01") return std::nullopt;
    word = word.substr(0, mark);
  }
  constexpr std::size_t kMostDigits = 9;
  const bool has_point = whole_digits < word.size();
  if (whole_digits == 0 || whole_digits >= kMostDigits + (mark == Text::npos ? 1 : 0) ||
      (has_point && word[whole_digits] != '.')) {
    return std::nullopt;
  }
  int number = 0;
  for (const char32_t digit : word.substr(0, whole_digits)) number = 10 * number + (digit - '0');
  Text fraction = word.substr(has_point ? whole_digits + 1 : whole_digits);
  if (mark != Text::npos && word.data()[mark + 3] == '1') {
    const bool has_tenths = !fraction.empty() && is_digit(fraction[0]);
    number = 10 * number + (has_tenths ? fraction[0] - '0' : 0);
    fraction.remove_prefix(has_tenths ? 1 : 0);
  }
  if (fraction.find_first_not_of(U'0') != Text::npos) return std::nullopt;
  return number;
}

}  // namespace

int Symbol::usual_value() const {
  if (kind == Kind::kNumber || kind == Kind::kValue) return code;
  if (kind != Kind::kCharacter) return 0;
  if (is_digit(code)) return code - '0';
  const int upper = static_cast<int>(to_upper(code));
  return is_letter() && upper != 'X' ? upper - 'A' + 10 : 0;
}

Symbol symbol_of(char32_t character) {
  if (character == ' ') return {};
  return {.kind = is_empty_mark(character) ? Symbol::Kind::kEmptyMark : Symbol::Kind::kCharacter,
          .code = static_cast<int>(character)};
}

Symbol symbol_of(Text word) {
  if (word.empty()) return {};
  if (word.size() == 1) return symbol_of(word[0]);
  if (word.size() == 2 && word[0] == 'u' && is_digit(word[1])) {
    return {
        .kind = Symbol::Kind::kCharacter, .is_entered = true, .code = static_cast<int>(word[1])};
  }
  const bool is_doubled_mark = word.size() == 2 && word[0] == word[1] && is_empty_mark(word[0]);
  if (is_doubled_mark) return symbol_of(word[0]);
  // "NA" is R's, and "Na" or "na" could be two cells in letters.
  if (word == U"NA" || is_among(word, "null none nil nan undefined")) {
    return {.kind = Symbol::Kind::kEmptyMark};
  }
  const bool is_negative = word[0] == '-';
  const std::optional<int> number = whole_number(word.substr(is_negative ? 1 : 0));
  if (!number) return {.kind = Symbol::Kind::kWord};
  if (is_negative && number == 1) return {.kind = Symbol::Kind::kEmptyMark};
  return {.kind = Symbol::Kind::kNumber, .code = is_negative ? -*number : *number};
}

}  // namespace sudoku::detail
