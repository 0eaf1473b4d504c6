// Empty cells that are written as punctuation, which would otherwise be a comment or end the row:
//
//   53##7####      5 3 [] [] 7 [] [] [] []      53==7====

#include <algorithm>

#include "core/text/forms/forms.hpp"

namespace sudoku::detail {
namespace {

bool is_gap(char32_t c) { return is_one_of(c, " \t,;") || is_bar(c); }

/// Replaces each stretch of `[]` that stands among digits, or is as long as a row.
void replace_empty_brackets(Line& line) {
  const Text text = line.text;
  for (std::size_t begin = text.find(U"[]"); begin != Text::npos;) {
    std::size_t end = begin;
    int count = 0;
    for (; end < text.size() && (is_gap(text[end]) || has_at(text, end, "[]")); ++end) {
      if (text[end] == '[') ++count, ++end;
    }
    std::size_t before = begin - 1;
    while (before < text.size() && is_gap(text[before])) --before;
    // Brackets are cells only after a cell, and not in a type such as "int32[][]" or after a key's
    // value, as in "id: 7, []".
    const bool follows_cell = is_digit(line.at(before)) && !is_letter(line.at(before - 1)) &&
                              !is_letter(line.at(before - 2)) && line.at(before - 2) != ':';
    if (count >= kMinSize || follows_cell || is_digit(line.at(end))) {
      for (std::size_t i = begin; i < end; ++i) {
        if (text[i] == '[') line.replace(i, i + 2, '.');
      }
    }
    begin = text.find(U"[]", end);
  }
}

/// Replaces the mark in `begin` to `end` if that is a row or a grid of digits and that one mark.
void replace_if_cells(Line& line, std::size_t begin, std::size_t end) {
  const Text text = Text(line.text).substr(begin, end - begin);
  char32_t mark = 0;
  int digits = 0;
  int marks = 0;
  for (const char32_t c : text) {
    if (is_gap(c)) continue;
    if (is_digit(c) && c != '0') {
      ++digits;
    } else if (is_one_of(c, "#=&/:~+") && (mark == 0 || mark == c)) {
      mark = c;
      ++marks;
    } else {
      return;
    }
  }
  const int count = digits + marks;
  const bool fills_line = trimmed(text).size() == trimmed(Text(line.text)).size();
  // "1+2+3+4+5" is a sum, and single slashes part rows.
  const char32_t twice[] = {mark, mark};
  if (mark != '#' && text.find(Text(twice, 2)) == Text::npos) return;
  // "1 2 3 4 # 1" is a row with a comment.
  const bool is_row =
      fills_line && (count == kClassicSize || (marks > 1 && (count == 4 || count == 6)));
  const bool is_grid = size_for_cells(count) != 0 && count != kMaxSize && (marks > 1 || count > 36);
  // A grid that was cut short must not vanish as a comment.
  const bool is_cut_grid = count >= kClassicSize && marks > 2 && digits > 1 && mark == '#' &&
                           text.find('#', text.find_first_not_of(U"# ")) != Text::npos &&
                           std::ranges::none_of(text, is_gap);
  if (digits == 0 || marks == 0 || !(is_row || is_grid || is_cut_grid)) return;
  std::replace(line.text.begin() + begin, line.text.begin() + end, mark, U'.');
}

}  // namespace

void fill_spaces(Line& line, std::size_t begin, std::size_t end) {
  const Text text = Text(line.text).substr(begin, end - begin);
  // Single spaces alone may part the cells or the rows of a grid that was cut short.
  if (text.size() == kClassicCells && text.find_first_not_of(U" 123456789") == Text::npos &&
      text.find(U"  ") != Text::npos && text.find_first_not_of(' ') != Text::npos)
    std::replace(line.text.begin() + begin, line.text.begin() + end, U' ', U'.');
}

/// Quotes show where a grid starts and ends, so spaces between them can be its empty cells.
void fill_quoted_spaces(Line& line) {
  for (std::size_t open = 0; open + kClassicCells + 1 < line.text.size(); ++open) {
    const std::size_t close = open + kClassicCells + 1;
    if (is_one_of(line.text[open], "\"'") && line.text[close] == line.text[open])
      fill_spaces(line, open + 1, close);
  }
}

void replace_odd_empty_marks(Line& line) {
  replace_empty_brackets(line);
  const std::size_t length = line.text.size();
  replace_if_cells(line, 0, length);
  // A grid may be only part of the line, so each field and each word is tried too.
  for (const char* ends : {",;\t\"", " \t,;\"'|"}) {
    for (std::size_t begin = 0, end = 0; begin < length; begin = end + 1) {
      for (end = begin; end < length && !is_one_of(line.text[end], ends);) ++end;
      if (end - begin >= kClassicSize) replace_if_cells(line, begin, end);
    }
  }
}

}  // namespace sudoku::detail
