#include "core/text/words.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace sudoku {
namespace {

using Kind = Symbol::Kind;

/// In a pattern, 9 is any digit, f any hexadecimal digit, and x either x.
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

Symbol symbol_of(char32_t character) {
  if (character == ' ') return {};
  return {.kind = is_empty_mark(character) ? Kind::kEmptyMark : Kind::kCharacter,
          .code = static_cast<int>(character)};
}

Symbol symbol_of(Text word) {
  if (word.empty()) return {};
  if (word.size() == 1) return symbol_of(word[0]);
  const bool is_doubled_mark = word.size() == 2 && word[0] == word[1] && is_empty_mark(word[0]);
  if (is_doubled_mark) return symbol_of(word[0]);
  for (const char* nothing : {"null", "none", "nil", "nan", "undefined", "-1", "-1.", "-1.0"}) {
    if (is_word(word, nothing)) return {.kind = Kind::kEmptyMark};
  }

  const bool is_negative = word[0] == '-';
  if (is_negative) word.remove_prefix(1);
  if (word.ends_with(U".0")) word.remove_suffix(1);
  if (word.ends_with('.')) word.remove_suffix(1);
  constexpr std::size_t kMostDigits = 9;
  if (word.empty() || word.size() > kMostDigits || !std::ranges::all_of(word, is_digit)) {
    return {.kind = Kind::kWord};
  }
  int number = 0;
  for (const char32_t digit : word) number = 10 * number + static_cast<int>(digit - '0');
  return {.kind = Kind::kNumber, .code = is_negative ? -number : number};
}

bool is_one_cell(Text word) {
  const Symbol symbol = symbol_of(word);
  if (symbol.kind != Kind::kNumber) return symbol.kind != Kind::kWord;
  const bool is_short = std::ranges::count_if(word, is_digit) <= (word.ends_with(U".0") ? 3 : 2);
  return is_short && symbol.code <= kMaxSize;
}

void Tally::add(Text word) {
  for (const char32_t c : word) {
    ++length_;
    if (is_digit(c) || is_empty_mark(c) || to_upper(c) == 'X' || alphabet_.value_of(c) != kEmpty) {
      ++plain_;
      digits_ += is_digit(c) && c != '0' ? 1 : 0;
    } else if (is_letter(c)) {
      ++(is_upper(c) ? upper_ : lower_);
      letters_ |= 1U << (to_upper(c) - 'A');
    } else if (c != std::exchange(last_foreign_, c)) {
      ++foreign_;
    }
  }
}

bool Tally::could_be_cells(int count) const {
  if (4 * plain_ >= 3 * length_) return true;
  // Letters follow the digits, where there are both.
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
  const bool is_long_decimal = word.size() >= kLongRun && word.size() < kMaxSize &&
                               word[1] == '.' && std::ranges::all_of(word.substr(2), is_digit);
  return is_date || is_long_decimal || std::ranges::count(word, '/') > 1 || matches(word, "9x9") ||
         matches(word, "99x99") || is_hash(word) ||
         matches(word, "ffffffff-ffff-ffff-ffff-ffffffffffff");
}

bool is_string_of_cells(Text word, const Alphabet& alphabet) {
  Tally tally(alphabet);
  tally.add(word);
  return tally.could_be_cells(static_cast<int>(word.size())) && !is_identifier(word);
}

bool is_companion(Text word, int grid_length, const Alphabet& alphabet) {
  const bool is_long = std::ssize(word) >= std::min(kLongRun, grid_length * 3 / 4);
  const bool has_holes = word.find(U"..") != Text::npos && std::ranges::any_of(word, is_digit) &&
                         word.size() > kMinSize;
  return (is_long || has_holes) && is_string_of_cells(word, alphabet);
}

Heading heading_of(Text word) {
  // "solution_string" and "full_solution" are solutions; "solution_count" is not.
  if (word.ends_with(U"_string")) word.remove_suffix(7);
  word.remove_prefix(word.rfind('_') + 1);
  if (!word.empty() && to_upper(word.back()) == 'S') word.remove_suffix(1);
  for (const char* name :
       {"puzzle", "quiz", "quizze", "question", "problem", "given", "board", "grid"}) {
    if (is_word(word, name)) return Heading::kPuzzle;
  }
  for (const char* name : {"solution", "answer", "solved"}) {
    if (is_word(word, name)) return Heading::kSolution;
  }
  return Heading::kNone;
}

}  // namespace sudoku
