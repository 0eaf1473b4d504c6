#include "core/model/utf8.hpp"

#include <bit>
#include <cstdint>

namespace sudoku::detail {

char32_t take_character(std::string_view& text) {
  const auto lead = static_cast<std::uint8_t>(text[0]);
  const std::size_t length = std::countl_one(lead);
  char32_t character = lead & (0x7F >> length);
  std::size_t read = 1;
  for (; read < length && read < text.size() && (text[read] & 0xC0) == 0x80; ++read) {
    character = character << 6 | (text[read] & 0x3F);
  }
  constexpr char32_t kLeastForLength[] = {0x80, 0x800, 0x10000};
  const bool is_valid = read == length && length >= 2 && length <= 4 &&
                        character >= kLeastForLength[length - 2] && character <= 0x10FFFF;
  text.remove_prefix(is_valid ? length : 1);
  return is_valid ? character : lead;
}

void append_character(char32_t character, std::string& out) {
  if (is_high_surrogate(character) || is_low_surrogate(character))
    character = kReplacementCharacter;
  int continuations = 0;
  for (const char32_t first : {0x80, 0x800, 0x10000}) continuations += character >= first ? 1 : 0;
  const int lead = continuations == 0 ? 0 : 0xFF80 >> continuations;
  out += static_cast<char>(lead | character >> (6 * continuations));
  while (continuations-- > 0)
    out += static_cast<char>(0x80 | (character >> (6 * continuations) & 0x3F));
}

std::u32string characters_of(std::string_view text) {
  std::u32string characters;
  while (!text.empty()) characters += take_character(text);
  return characters;
}

}  // namespace sudoku::detail
