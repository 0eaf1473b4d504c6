// A forum's tags and tables:
//
//   Stuck here: [code]5 3 [b]4[/b] …

#include "core/text/forms/forms.hpp"

namespace sudoku::detail {

void strip_forum_tags(Line& line) {
  constexpr std::size_t kLongestTag = 200;
  const Text text = line.text;
  for (std::size_t open = text.find('['); open != Text::npos; open = text.find('[', open + 1)) {
    const bool closes = line.at(open + 1) == '/';
    const std::size_t start = open + (closes ? 2 : 1);
    const std::size_t end = end_of_letters(text, start);
    if (end == start || !is_one_of(line.at(end), "]=")) continue;
    const Text name = text.substr(start, end - start);
    const std::size_t length = text.substr(open, kLongestTag).find(']');
    if (length == Text::npos) continue;
    // Without "[/b]" after it, "[b]" is a cell in brackets.
    const bool is_closed = closes || text.substr(open, kLongestTag).find(U"[/") != Text::npos;
    if (is_among(name, "code quote pre spoiler tt")) {
      line.replace(open, open + length + 1, kLineBreak);
    } else if (is_among(name, "color colour size font") ||
               (is_closed && is_among(name, "b i u s"))) {
      line.hide(open, open + length + 1);
    }
  }
}

bool starts_forum_table(Text line, std::size_t index) {
  return has_at(line, index, "[table]") || has_at(line, index, "[table=");
}

std::size_t find_forum_table_end(Text line) {
  std::size_t i = line.find('[');
  while (i != Text::npos && !has_at(line, i, "[/table]")) i = line.find('[', i + 1);
  return i == Text::npos ? i : line.find(']', i) + 1;
}

/// A forum's table is HTML with square brackets, so it is converted and read as HTML.
Rows read_forum_table(Lines lines) {
  std::vector<Line> html(lines.begin(), lines.end());
  for (Line& line : html) {
    for (char32_t& c : line.text) c = c == '[' ? '<' : c == ']' ? '>' : c;
  }
  return read_html_table(html);
}

}  // namespace sudoku::detail
