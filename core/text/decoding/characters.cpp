#include "core/text/decoding/characters.hpp"

namespace sudoku::detail {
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
    {0x20E3, 0x20E3, kInvisible},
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
    {U'،', U'،', ','},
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

/// The 0 of each script whose digits follow it in order, from Arabic to Khmer and Mongolian.
constexpr char16_t kZeros[] = {0x0660, 0x06F0, 0x07C0, 0x0966, 0x09E6, 0x0A66, 0x0AE6,
                               0x0B66, 0x0BE6, 0x0C66, 0x0CE6, 0x0D66, 0x0DE6, 0x0E50,
                               0x0ED0, 0x0F20, 0x1040, 0x1090, 0x17E0, 0x1810};
constexpr Text kOtherDigits = U"〇一二三四五六七八九⓪①②③④⑤⑥⑦⑧⑨";
/// The first of Unicode's mathematical digits: five runs of 0 to 9, in bold and other styles.
constexpr char32_t kStyledZero = U'𝟎';

template <typename View>
View without_spaces(View text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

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

char32_t fold(char32_t character, const Alphabet& alphabet) {
  if (character < kZeros[0] || alphabet.value_of(character) != kEmpty) return fold(character);
  for (const char32_t zero : kZeros) {
    if (character - zero < 10) return '0' + character - zero;
  }
  for (std::size_t i = 0; i < kOtherDigits.size(); ++i) {
    if (character == kOtherDigits[i]) return '0' + i % 10;
  }
  return character - kStyledZero < 50 ? '0' + (character - kStyledZero) % 10 : fold(character);
}

bool is_one_of(char32_t character, const char* set) {
  for (; *set != '\0'; ++set) {
    if (character == static_cast<unsigned char>(*set)) return true;
  }
  return false;
}

bool is_word_character(char32_t character) {
  if (is_digit(character) || is_letter(character) || character == '.') return true;
  return !is_bar(character) && !is_one_of(character, " \t\r,;:=<>/\\&#`'\"()[]{}");
}

bool can_be_symbol(char32_t character) {
  return is_word_character(character) && !is_empty_mark(character) && !is_binary(character) &&
         character != kInvisible && character != kStroke && character != kHeavyStroke;
}

bool is_among(Text word, const char* lower_case_words) {
  for (const char* at = lower_case_words; *at != '\0';) {
    std::size_t length = 0;
    while (length < word.size() && *at > ' ' && to_lower(word[length]) == char32_t(*at)) {
      ++length;
      ++at;
    }
    if (length == word.size() && *at <= ' ') return true;
    while (*at > ' ') ++at;
    if (*at == ' ') ++at;
  }
  return false;
}

bool has_at(Text text, std::size_t index, const char* lower_case_word) {
  for (const char* at = lower_case_word; *at != '\0'; ++at, ++index) {
    if (index >= text.size() || to_lower(text[index]) != char32_t(*at)) return false;
  }
  return true;
}

std::size_t end_of_letters(Text text, std::size_t index) {
  while (index < text.size() && is_letter(text[index])) ++index;
  return index;
}

Text trimmed(Text text) { return without_spaces(text); }
std::string_view trimmed(std::string_view text) { return without_spaces(text); }

}  // namespace sudoku::detail
