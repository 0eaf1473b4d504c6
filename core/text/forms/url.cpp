// An address that holds the cells, in which `?` is no empty cell and `#` or `//` no comment:
//
//   https://example.com/play/?grid=530070000…#top

#include "core/text/forms/forms.hpp"

namespace sudoku::detail {

void split_urls(Line& line) {
  bool is_in_url = false;
  for (std::size_t i = 0; i < line.text.size(); ++i) {
    const char32_t character = line.text[i];
    const bool starts_path = character == '/' && is_lower(line.at(i - 1)) && line.at(i + 1) != '/';
    is_in_url = (is_in_url || starts_path || has_at(line.text, i, "://")) &&
                !is_one_of(character, " \t\n\"'`");
    if (is_in_url && is_one_of(character, "/?#")) line.text[i] = '&';
  }
}

}  // namespace sudoku::detail
