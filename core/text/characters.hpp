#pragma once

// What each character means to the reader, once `fold` has reduced look-alikes to one form.

#include <string>
#include <string_view>

namespace sudoku {

using Text = std::u32string_view;

/// What `fold` gives for a character that takes no room, such as a byte order mark.
inline constexpr char32_t kInvisible = 0x200B;
inline constexpr char32_t kHeavyBarMark = U'║';
/// Any other piece of a drawn frame.
inline constexpr char32_t kStroke = U'─';
inline constexpr char32_t kHeavyStroke = U'═';

char32_t fold(char32_t character);

bool is_one_of(char32_t character, const char* set);

constexpr bool is_digit(char32_t c) { return c >= '0' && c <= '9'; }
constexpr bool is_lower(char32_t c) { return c >= 'a' && c <= 'z'; }
constexpr bool is_upper(char32_t c) { return c >= 'A' && c <= 'Z'; }
constexpr bool is_letter(char32_t c) { return is_lower(c) || is_upper(c); }
constexpr char32_t to_upper(char32_t c) { return is_lower(c) ? c - 'a' + 'A' : c; }

/// A mark that always stands for an empty cell. Whether 0 and x do depends on the alphabet.
constexpr bool is_empty_mark(char32_t c) {
  return c == '.' || c == '_' || c == '-' || c == '*' || c == '?';
}

constexpr bool is_bar(char32_t c) { return c == '|' || c == '!' || c == kHeavyBarMark; }

/// A plus, an arrow or a tick, as may stand after a row.
constexpr bool is_ornament(char32_t c) {
  return c == '+' || (c >= U'←' && c <= U'⇿') || (c >= U'✅' && c <= U'✘');
}

/// A control character that no text file holds.
constexpr bool is_binary(char32_t c) { return (c < ' ' && c != '\t') || c == 0x7F; }

/// Whether a character belongs to a word, and so is no space, separator or bracket.
bool is_word_character(char32_t character);

/// Whether an alphabet may use a character.
bool can_be_symbol(char32_t character);

/// Whether `word` is `lower_case_word`, in any case.
bool is_word(Text word, const char* lower_case_word);

/// A character for a message: in quotes, or as U+XXXX if showing it could disturb a terminal.
std::string quoted(char32_t character);

}  // namespace sudoku
