#pragma once

#include <string>
#include <string_view>

namespace sudoku::detail {

/// Removes the first character from UTF-8 text. A byte that is not valid UTF-8 is taken as Latin-1.
char32_t take_character(std::string_view& text);

constexpr bool is_high_surrogate(char32_t unit) { return (unit & ~0x3FFU) == 0xD800; }
constexpr bool is_low_surrogate(char32_t unit) { return (unit & ~0x3FFU) == 0xDC00; }
constexpr char32_t join_surrogates(char32_t high, char32_t low) {
  return 0x10000 + ((high & 0x3FF) << 10 | (low & 0x3FF));
}

/// Appends a character as UTF-8. Half of a surrogate pair becomes the replacement character.
void append_character(char32_t character, std::string& out);

inline constexpr char32_t kReplacementCharacter = 0xFFFD;

[[nodiscard]] std::u32string characters_of(std::string_view text);

}  // namespace sudoku::detail
