#include "core/model/quoting.hpp"

#include <algorithm>

#include "core/model/message.hpp"
#include "core/model/utf8.hpp"

namespace sudoku::detail {

bool is_unprintable(char32_t character) {
  const bool is_control = character < ' ' || (character >= 0x7F && character < 0xA0);
  const bool steers_text = (character >= 0x2028 && character <= 0x202E) ||
                           (character >= 0x2066 && character <= 0x2069) ||
                           (character >= 0xD800 && character <= 0xDFFF);
  return is_control || steers_text;
}

std::string quoted(char32_t character) {
  if (!is_unprintable(character)) return message("\"{}\"", {character});
  const auto digit = [&](int shift) -> char32_t {
    return U"0123456789ABCDEF"[(character >> shift) & 15];
  };
  return message("U+{}{}{}{}", {digit(12), digit(8), digit(4), digit(0)});
}

std::string quoted_name(std::string_view name) {
  constexpr std::size_t kLongest = 60;
  std::string out = "\"";
  while (!name.empty() && out.size() < kLongest) {
    const char32_t character = take_character(name);
    append_character(is_unprintable(character) ? kReplacementCharacter : character, out);
  }
  return out + (name.empty() ? "\"" : "…\"");
}

std::string list_names(std::span<const std::string> names, const char* conjunction) {
  constexpr int kMostNames = 20;
  const int count = static_cast<int>(names.size());
  std::string out;
  for (int i = 0; i < std::min(count, kMostNames); ++i) {
    out += list_separator(i, count, conjunction) + quoted_name(names[i]);
  }
  return count <= kMostNames ? out : message("{}{}{} more", {out, conjunction, count - kMostNames});
}

}  // namespace sudoku::detail
