// A frame of pencil marks as forums show a pattern in it, with flags on some of the cells:
//
//   | 2348   2578*  348#  | 6     9  1458  | 458  -47  135-78 |

#include <algorithm>

#include "core/text/forms/forms.hpp"

namespace sudoku::detail {

void strip_flags_on_marks(Line& line) {
  const Text text = line.text;
  const auto is_gap = [](char32_t c) { return c == ' ' || is_bar(c); };
  const auto is_flag = [](char32_t c) { return is_one_of(c, "*#-"); };
  if (std::ranges::count_if(text, [](char32_t c) { return is_bar(c); }) < 2) return;
  int words = 0;
  for (std::size_t begin = 0, end = 0; begin < text.size(); begin = end + 1) {
    end = std::find_if(text.begin() + begin, text.end(), is_gap) - text.begin();
    const Text word = text.substr(begin, end - begin);
    if (word.empty()) continue;
    const auto digits = std::ranges::count_if(word, is_digit);
    const auto flags = std::ranges::count_if(word, is_flag);
    // A lone digit with a flag may be a negative number, and no flag makes it a value.
    if (digits + flags != std::ssize(word) || digits < (flags > 0 ? 2 : 1)) return;
    ++words;
  }
  if (words != kClassicSize) return;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (!is_flag(text[i])) continue;
    const bool is_inside = is_digit(line.at(i - 1)) && is_digit(line.at(i + 1));
    line.replace(i, i + 1, is_inside ? kInvisible : U' ');
  }
}

}  // namespace sudoku::detail
