#pragma once

// What each character means to the reader, once `fold` has reduced look-alikes to one form.

#include <string>
#include <string_view>

#include "core/model/alphabet.hpp"
#include "core/model/ascii.hpp"
#include "core/model/quoting.hpp"

namespace sudoku::detail {

using Text = std::u32string_view;

/// What `fold` gives for a character that takes no room, such as a byte order mark.
inline constexpr char32_t kInvisible = 0x200B;
inline constexpr char32_t kHeavyBarMark = U'║';
/// What `fold` gives for a piece of a drawn frame that is not a vertical bar.
inline constexpr char32_t kStroke = U'─';
inline constexpr char32_t kHeavyStroke = U'═';
/// Stands where markup ends a line, as `<br>` does.
inline constexpr char32_t kLineBreak = '\n';
/// Stands where cells do not run on, as in place of a comment.
inline constexpr char32_t kBoundaryMark = '\r';
/// Stands for a spreadsheet's `#N/A` and the like. This and the next are no characters of Unicode.
inline constexpr char32_t kErrorValueMark = 0xFDD0;
/// Stands where the bytes stop being UTF-16.
inline constexpr char32_t kBrokenEncodingMark = 0xFDD1;

char32_t fold(char32_t character);

/// Also folds the digits of other scripts, unless the alphabet has them.
char32_t fold(char32_t character, const Alphabet& alphabet);

bool is_one_of(char32_t character, const char* set);

/// A mark that always stands for an empty cell. Whether 0 and x do depends on the alphabet.
constexpr bool is_empty_mark(char32_t c) {
  return c == '.' || c == '_' || c == '-' || c == '*' || c == '?';
}

constexpr bool is_bar(char32_t c) { return c == '|' || c == '!' || c == kHeavyBarMark; }

/// A plus, an arrow or a tick, as may stand after a row.
constexpr bool is_ornament(char32_t c) {
  return c == '+' || (c >= U'←' && c <= U'⇿') || (c >= U'✅' && c <= U'✘');
}

/// Line feed, vertical tab, form feed, return, next line, and Unicode's two separators.
constexpr bool is_line_ending(char32_t c) {
  return (c >= '\n' && c <= '\r') || c == 0x85 || c == 0x2028 || c == 0x2029;
}

/// A control character that no text file holds.
constexpr bool is_binary(char32_t c) { return (c < ' ' && c != '\t') || c == 0x7F; }

/// Whether a character belongs to a word, and so is no space, separator or bracket.
bool is_word_character(char32_t character);

/// Whether an alphabet may use a character.
bool can_be_symbol(char32_t character);

/// Whether `word` is in a list such as "null none nan", in any case.
bool is_among(Text word, const char* lower_case_words);

/// Whether `text` has `lower_case_word` at `index`, in any case.
bool has_at(Text text, std::size_t index, const char* lower_case_word);

/// Where the letters that start at `index` end.
std::size_t end_of_letters(Text text, std::size_t index);

Text trimmed(Text text);
std::string_view trimmed(std::string_view text);

}  // namespace sudoku::detail
