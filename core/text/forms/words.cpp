#include "core/text/forms/words.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace sudoku::detail {
namespace {

using Kind = Symbol::Kind;

constexpr int kLetters = 26;

/// Whether a word fits a pattern, in which 9 is any digit, f is any hexadecimal digit, and any
/// other character is itself in either case.
bool matches(Text word, const char* pattern) {
  for (const char32_t c : word) {
    const char expected = *pattern++;
    const bool is_hex = is_digit(c) || is_one_of(to_upper(c), "ABCDEF");
    const bool is_same = expected != '\0' && to_upper(c) == to_upper(expected);
    const bool is_of_class = (expected == '9' && is_digit(c)) || (expected == 'f' && is_hex);
    if (!is_same && !is_of_class) return false;
  }
  return *pattern == '\0';
}

bool is_hash(Text word) {
  if (word.size() != 24 && word.size() != 32 && word.size() != 40 && word.size() != 64)
    return false;
  int letters = 0;
  bool has_digit = false;
  for (const char32_t& c : word) {
    if (!matches({&c, 1}, "f")) return false;
    letters += is_letter(c) ? 1 : 0;
    has_digit = has_digit || (is_digit(c) && c != '0');
  }
  return has_digit && letters >= 3;
}

/// The size of the largest grid that a run of `count` cells is likely to be from.
int likely_size(int count) {
  if (count <= kMaxSize) return count;
  if (count < 64) return 7;
  return count <= 16 * 16 + kRowSlack ? 16 : kMaxSize;
}

}  // namespace

bool is_one_cell(Text word) {
  const Symbol symbol = symbol_of(word);
  if (symbol.kind != Kind::kNumber) return symbol.kind != Kind::kWord;
  // "007" and "1.00" are more likely the cells of a row than one number.
  const bool is_short = std::ranges::count_if(word, is_digit) <= (word.ends_with(U".0") ? 3 : 2);
  const bool is_float = word.find('+') != Text::npos || (word.size() > kMinSize && word[1] == '.');
  return (is_short || is_float) && symbol.code <= kMaxSize;
}

void Tally::add(Text word) {
  for (const char32_t c : word) {
    ++length_;
    if (is_digit(c) || is_empty_mark(c) || to_upper(c) == 'X' || alphabet_.value_of(c) != kEmpty) {
      ++plain_;
      digits_ += is_digit(c) && c != '0' ? 1 : 0;
    } else if (is_letter(c)) {
      ++(is_upper(c) ? upper_ : lower_);
      letters_ |= 1U << ((to_upper(c) - 'A') % kLetters);
    } else if (c != std::exchange(last_foreign_, c)) {
      ++foreign_;
    }
  }
}

bool Tally::could_be_cells(int count) const {
  if (4 * plain_ >= 3 * length_) return true;
  // Where there are both, digits are the values up to 9 and letters the rest, so fewer letters fit.
  const int digits_in_use = 4 * digits_ >= upper_ + lower_ ? kClassicSize : 0;
  const int letters_in_use = std::max(0, likely_size(count) - digits_in_use);
  const int slips = foreign_ + std::popcount(letters_ >> letters_in_use);
  // A short word, such as "box", is too easily one slip from a row.
  const int most_slips = count < kClassicSize - kRowSlack ? 0 : 1 + count / 64;
  const bool has_one_case = std::min(upper_, lower_) <= length_ / 8;
  const bool is_drawing = foreign_ != 0 && digits_ + upper_ + lower_ == 0;
  return slips <= most_slips && !is_drawing &&
         (has_one_case || (count >= kShortestGrid && slips == 0));
}

bool is_identifier(Text word) {
  constexpr std::size_t kDateLength = 10;
  const bool has_time = word.size() > kDateLength && word[kDateLength] == 'T';
  const Text date = has_time ? word.substr(0, kDateLength) : word;
  const bool is_date = matches(date, "2099-99-99") || matches(date, "99.99.2099");
  const bool is_long_decimal = word.size() >= kLongRow && word.size() < kMaxSize &&
                               word[1] == '.' && std::ranges::all_of(word.substr(2), is_digit);
  // A word such as "0.000123" is a number, since a row would not mark empty cells with both 0 and a
  // dot.
  const bool is_fraction = word.size() > kClassicSize - kRowSlack - 1 && word.size() < kLongRow &&
                           word.size() != kClassicSize && word.size() != kShortestGrid &&
                           word.starts_with(U"0.") && std::ranges::all_of(word.substr(2), is_digit);
  const bool is_duration = word.size() < kShortestGrid && word.ends_with('s') && word.size() > 1 &&
                           is_digit(word[word.size() - 2]);
  const bool is_address =
      word.find('@') != Text::npos && is_letter(word.back()) && std::ranges::count(word, '@') == 1;
  return is_duration || is_address || is_date || is_long_decimal || is_fraction ||
         std::ranges::count(word, '/') > 1 || matches(word, "9x9") || matches(word, "99x99") ||
         is_hash(word) || matches(word, "ffffffff-ffff-ffff-ffff-ffffffffffff");
}

bool is_prose(Text word, const Alphabet& alphabet) {
  if (is_one_cell(word)) return word.size() == 1 && is_ornament(word[0]);
  Tally tally(alphabet);
  tally.add(word);
  const bool is_name = word.size() <= 3 && is_letter(word[0]) && is_digit(word[1]);
  return !tally.is_mostly_plain() || is_name || is_identifier(word);
}

bool is_string_of_cells(Text word, const Alphabet& alphabet) {
  Tally tally(alphabet);
  tally.add(word);
  return tally.could_be_cells(static_cast<int>(word.size())) && !is_identifier(word);
}

bool is_companion(Text word, int grid_length, const Alphabet& alphabet) {
  const bool is_long = std::ssize(word) >= std::min(kLongRow, grid_length * 3 / 4);
  const bool has_holes = word.find(U"..") != Text::npos && std::ranges::any_of(word, is_digit) &&
                         word.size() > kMinSize;
  return (is_long || has_holes) && is_string_of_cells(word, alphabet);
}

}  // namespace sudoku::detail
