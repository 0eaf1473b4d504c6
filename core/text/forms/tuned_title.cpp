#include "core/text/forms/tuned_title.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "core/model/simd.hpp"
#include "core/text/forms/words.hpp"
#include "core/text/records/read_options.hpp"
#include "core/text/syntax/names.hpp"

namespace sudoku::detail {
namespace {

constexpr bool is_in_word(char c) {
  return is_letter(c) || is_digit(c) || c == '.' || c == '-' || c == '_';
}

bool is_comment(std::string_view line) {
  const char* const end = line.data() + line.size();
  const auto is_special = [](auto c) {
    return (c < ' ') | (c >= 0x7F) | (c == '<') | (c == '[') | (c == '&') | (c == '/');
  };
  // Without a letter, "# 3 4 …" may be a row.
  return (line.starts_with("# ") || line.starts_with("//")) &&
         simd::find_if(line.data() + 2, end, is_special) == end &&
         std::ranges::any_of(line, [](char c) { return is_letter(c); });
}

bool is_date_or_hash(std::string_view word) {
  std::array<char32_t, 64> characters;
  return word.size() <= characters.size() &&
         is_identifier(Text(characters.data(), std::ranges::copy(word, characters.data()).out));
}

class TitleReader {
 public:
  std::optional<int> read(std::string_view line) {
    for (std::size_t i = 0; i < line.size() && is_plain_;) {
      std::size_t end = i;
      int letters = 0;
      for (; end < line.size() && is_in_word(line[end]); ++end) {
        const bool is_word_letter = is_letter(line[end]) && to_lower(line[end]) != 'x';
        letters += is_word_letter && is_lower(line[end]) ? 1 : 0;
        letters_ |= is_word_letter ? 1U << (to_lower(line[end]) - 'a') : 0;
      }
      if (end > i) {
        add_word(line.substr(i, end - i), letters);
      } else {
        add_punctuation(line[i], ++end < line.size() ? line[end] : '\n');
      }
      i = end;
    }
    end_phrase();
    if (!is_plain_ || !has_prose_ || is_in_brackets_) return std::nullopt;
    return numbers_;
  }

 private:
  void add_word(std::string_view word, int lower_case_letters) {
    const int length = static_cast<int>(word.size());
    is_even_ = is_even_ && (words_ == 0 || length == word_length_);
    word_length_ = length;
    ++words_;
    const bool is_null = (word[0] | 0x20) == 'n' && length <= 4 && length > 2 && word != "note";
    const bool is_entry = length == 2 && word[0] == 'u' && is_digit(word[1]);
    if (2 * lower_case_letters >= length && length > 1 && length < kShortestGrid && !is_null &&
        !is_entry && word != "undefined") {
      phrase_has_word_ = true;
      end_number();
    } else if (length >= 10 && is_date_or_hash(word)) {
      is_plain_ = is_plain_ && cells_ == 0;
    } else {
      // Three such words could be a row in groups, and nine characters a row.
      cells_ += length;
      const bool is_one_number =
          cells_ == length && length > kClassicSize && length < kShortestGrid;
      is_plain_ = is_plain_ && ++cell_words_ <= 3 && (cells_ < kClassicSize || is_one_number);
    }
  }

  void add_punctuation(char character, char next) {
    if (character == ' ') return;
    if (character == ',') {
      is_plain_ = next == ' ' || is_in_word(next);
      is_plain_ = is_plain_ && words_ > 0;
    } else if (character == '(' || character == ')') {
      is_plain_ = is_in_brackets_ == (character == ')');
      is_in_brackets_ = !is_in_brackets_;
      end_phrase();
    } else {
      is_plain_ = character == ':' || character == '=' || (character == '#' && is_digit(next));
      end_phrase();
    }
  }

  void end_number() {
    numbers_ += cells_ >= kShortestRow || (is_in_brackets_ && cells_ > 0) ? 1 : 0;
    cells_ = 0;
  }

  /// Words of one length may be the groups of a row, whatever they are made of.
  void end_phrase() {
    end_number();
    // A short word is prose only if it has letters too late in the alphabet for a grid of its
    // length: "Grid" has, and "abcd" has not.
    const int length = words_ * word_length_;
    const bool is_prose = !is_even_ || (words_ <= 2 && length < kShortestGrid &&
                                        std::popcount(letters_ >> length) > (length < 7 ? 0 : 1));
    has_prose_ = has_prose_ || (phrase_has_word_ && is_prose);
    is_plain_ = is_plain_ && (is_prose || !phrase_has_word_);
    letters_ = 0;
    words_ = 0;
    is_even_ = true;
    phrase_has_word_ = false;
  }

  bool is_plain_ = true;
  bool has_prose_ = false;
  bool is_in_brackets_ = false;
  int numbers_ = 0;
  int cell_words_ = 0;
  /// The characters that could be cells since the last word of prose.
  int cells_ = 0;
  // The members below describe the current phrase, and `end_phrase` resets them.
  int words_ = 0;
  int word_length_ = 0;
  /// A bit for each letter that the phrase has, from bit 0 for A.
  unsigned letters_ = 0;
  bool is_even_ = true;
  bool phrase_has_word_ = false;
};

}  // namespace

std::optional<int> count_numbers_in_title(std::string_view line) {
  if (line.size() > kMaxLineLength || (line.size() <= kLongRow && is_missing(trimmed(line))))
    return std::nullopt;
  return is_comment(line) ? 0 : TitleReader().read(line);
}

}  // namespace sudoku::detail
