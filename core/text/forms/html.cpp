// HTML: a table with a `td` for each cell, or text among tags such as `<pre>`, `<b>` and `<br>`.

#include <algorithm>

#include "core/text/forms/forms.hpp"
#include "core/text/forms/tagged_table.hpp"

namespace sudoku::detail {
namespace {

constexpr std::size_t kLongestEntity = 10;

/// The character for what stands between `&` and `;`, or 0.
char32_t read_entity(Text name) {
  if (is_among(name, "nbsp ensp emsp thinsp")) return ' ';
  if (is_among(name, "middot bull")) return '.';
  if (is_among(name, "ndash mdash minus")) return '-';
  if (name == U"gt") return '>';
  if (name == U"quot") return '"';
  if (!name.starts_with('#')) return 0;
  const bool is_hex = has_at(name, 1, "x");
  char32_t code = 0;
  for (const char32_t digit : name.substr(is_hex ? 2 : 1)) {
    if (!is_digit(digit) && !(is_hex && is_one_of(to_lower(digit), "abcdef"))) return 0;
    code = code * (is_hex ? 16 : 10) + (is_digit(digit) ? digit - '0' : to_lower(digit) - 'a' + 10);
  }
  return code <= 0x10FFFF && (code == '\n' || !is_binary(code)) ? fold(code) : 0;
}

void replace_entities(Line& line) {
  const Text text = line.text;
  for (std::size_t i = text.find('&'); i != Text::npos; i = text.find('&', i + 1)) {
    const std::size_t length = text.substr(i + 1, kLongestEntity).find(';');
    const char32_t character = length == Text::npos ? 0 : read_entity(text.substr(i + 1, length));
    if (character != 0) line.replace(i, i + length + 2, character);
  }
}

/// Takes the rest of a tag. A form shows its cells as `<input value="5">`.
void take_attributes(LineCursor& cursor, bool is_input, TaggedTable& table) {
  while (!cursor.is_done() && !cursor.take(">")) {
    const bool is_value = is_space(cursor.peek()) && cursor.take(" value=") && is_input;
    const char32_t quote = cursor.peek();
    const bool is_quoted = quote == '"' || quote == '\'';
    if (!is_value || is_quoted) cursor.take();
    if (!is_value && !is_quoted) continue;
    const auto ends = [&](char32_t c) { return is_quoted ? c == quote : is_one_of(c, " >/"); };
    for (; !cursor.is_done() && !ends(cursor.peek()); cursor.take()) {
      if (is_value) table.add(cursor.peek(), cursor.place());
    }
    if (is_quoted) cursor.take();
  }
}

void take_tag(LineCursor& cursor, Place place, TaggedTable& table) {
  if (cursor.take("!--")) {
    cursor.skip_past("-->");
    return;
  }
  const bool closes = cursor.take("/");
  const std::u32string name = cursor.take_letters();
  if (is_among(name, "tr table thead tbody tfoot")) table.end_row();
  if (is_among(name, "td th")) closes ? table.end_cell() : table.start_cell(place);
  if (is_among(name, "br div p")) table.add(' ', place);
  take_attributes(cursor, is_among(name, "input"), table);
  if (!closes && is_among(name, "script style")) cursor.skip_past("</s");
}

/// Hides a script or a style sheet that ends on this line. Returns the last index that it looked
/// at.
std::size_t hide_element(Line& line, std::size_t open) {
  const std::size_t close = line.text.find(U"</s", open);
  const std::size_t end = line.text.find('>', std::min(close, line.text.size()));
  if (end == Text::npos) return line.text.size() - 1;
  line.hide(open, end + 1);
  return end;
}

}  // namespace

bool starts_html_table(Text line, std::size_t index) { return has_at(line, index, "<table"); }

std::size_t find_html_table_end(Text line) {
  std::size_t i = line.find('<');
  while (i != Text::npos && !has_at(line, i, "</table>")) i = line.find('<', i + 1);
  return i == Text::npos ? i : line.find('>', i) + 1;
}

Rows read_html_table(Lines lines) {
  std::vector<Line> plain(lines.begin(), lines.end());
  for (Line& line : plain) {
    replace_entities(line);
    line.close_up();
  }
  TaggedTable table;
  for (LineCursor cursor(plain); !cursor.is_done();) {
    const Place place = cursor.place();
    const char32_t character = cursor.take();
    if (character == '<') {
      take_tag(cursor, place, table);
    } else {
      table.add(character, place);
    }
  }
  return table.finish();
}

void strip_html(Line& line) {
  constexpr std::size_t kLongestTag = 400;
  const Text text = line.text;
  for (std::size_t open = text.find('<'); open != Text::npos; open = text.find('<', open + 1)) {
    const std::size_t start = open + (line.at(open + 1) == '/' ? 2 : 1);
    const std::size_t end = end_of_letters(text, start);
    if (end == start || !is_one_of(line.at(end), " />-")) continue;
    const Text name = text.substr(start, end - start);
    if (is_among(name, "script style") && start == open + 1) open = hide_element(line, open);
    if (text[open] != '<') continue;
    const std::size_t length = text.substr(open, kLongestTag).find('>');
    // A tag with digits enough for a grid is left in place, so that a grid in an attribute is read.
    const auto digits = [&] { return std::ranges::count_if(text.substr(open, length), is_digit); };
    if (length == Text::npos || digits() >= kShortestGrid) continue;
    if (is_among(name, "br p div pre li tr")) {
      line.replace(open, open + length + 1, kLineBreak);
    } else if (line.at(end) == '-' || is_among(name, "b i u em strong span font code tt mark")) {
      line.hide(open, open + length + 1);
    }
  }
  replace_entities(line);
}

}  // namespace sudoku::detail
