#include "core/text/characters.hpp"

#include "core/message.hpp"

namespace sudoku {
namespace {

struct Folding {
  char32_t first;
  char32_t last;
  char32_t folded;
};

/// The first range that matches counts.
constexpr Folding kFoldings[] = {
    {0x00A0, 0x00A0, ' '},
    {0x2000, 0x200A, ' '},
    {0x202F, 0x202F, ' '},
    {0x205F, 0x205F, ' '},
    {0x3000, 0x3000, ' '},
    {0x00AD, 0x00AD, kInvisible},
    {0x200B, 0x200F, kInvisible},
    {0x2060, 0x2060, kInvisible},
    {0xFE0F, 0xFE0F, kInvisible},
    {0xFEFF, 0xFEFF, kInvisible},
    {U'‘', U'‛', '\''},
    {U'“', U'‟', '"'},
    {U'‐', U'―', '-'},
    {U'−', U'−', '-'},
    {U'·', U'·', '.'},
    {U'•', U'•', '.'},
    {U'∙', U'∙', '.'},
    {U'⋅', U'⋅', '.'},
    {U'・', U'・', '.'},
    {U'□', U'□', '.'},
    {U'×', U'×', 'x'},
    {U'、', U'、', ','},
    {U'¦', U'¦', '|'},
    {U'│', U'│', '|'},
    {U'┆', U'┇', '|'},
    {U'┊', U'┋', '|'},
    {U'╎', U'╏', '|'},
    {U'┃', U'┃', kHeavyBarMark},
    {U'║', U'║', kHeavyBarMark},
    {U'━', U'━', kHeavyStroke},
    {U'═', U'═', kHeavyStroke},
    {U'─', U'╿', kStroke},
};

constexpr char32_t kFullWidthFirst = U'！';
constexpr char32_t kFullWidthLast = U'～';

}  // namespace

char32_t fold(char32_t character) {
  if (character < 0x80) return character;
  if (character >= kFullWidthFirst && character <= kFullWidthLast) {
    return character - kFullWidthFirst + '!';
  }
  for (const Folding& folding : kFoldings) {
    if (character >= folding.first && character <= folding.last) return folding.folded;
  }
  return character;
}

bool is_one_of(char32_t character, const char* set) {
  for (; *set != '\0'; ++set) {
    if (character == static_cast<unsigned char>(*set)) return true;
  }
  return false;
}

bool is_word_character(char32_t character) {
  if (is_digit(character) || is_letter(character) || character == '.') return true;
  return !is_bar(character) && !is_one_of(character, " \t,;:=<>/\\&#`'\"()[]{}");
}

bool can_be_symbol(char32_t character) {
  return is_word_character(character) && !is_empty_mark(character) && !is_binary(character) &&
         character != kInvisible && character != kStroke && character != kHeavyStroke;
}

bool is_word(Text word, const char* lower_case_word) {
  for (const char32_t character : word) {
    const auto expected = static_cast<unsigned char>(*lower_case_word++);
    if (expected == '\0' || to_upper(character) != to_upper(expected)) return false;
  }
  return *lower_case_word == '\0';
}

std::string quoted(char32_t character) {
  const bool is_control = character < ' ' || (character >= 0x7F && character < 0xA0);
  const bool steers_text = (character >= 0x2028 && character <= 0x202E) ||
                           (character >= 0x2066 && character <= 0x2069) ||
                           (character >= 0xD800 && character <= 0xDFFF);
  if (!is_control && !steers_text) return message("\"{}\"", {character});
  const auto digit = [&](int shift) -> char32_t {
    return U"0123456789ABCDEF"[(character >> shift) & 15];
  };
  return message("U+{}{}{}{}", {digit(12), digit(8), digit(4), digit(0)});
}

}  // namespace sudoku
