#include "core/text/forms/comments.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "core/text/table/row.hpp"

namespace sudoku::detail {
namespace {

/// Where an id such as "#12" ends, or 0.
std::size_t end_of_id(const Line& line, std::size_t hash) {
  constexpr std::size_t kLongestId = 7;
  std::size_t end = hash + 1;
  while (end <= hash + kLongestId && is_digit(line.at(end))) ++end;
  return end > hash + 1 && !is_word_character(line.at(end)) ? end : 0;
}

/// Whether a `#` is part of a name, as in "Book # 3" or "C#". Far enough along the line to follow a
/// whole grid, it starts a comment.
bool is_in_name(const Line& line, std::size_t hash) {
  return is_letter(line.at(hash - (line.at(hash - 1) == ' ' ? 2 : 1))) && hash < kClassicCells;
}

/// Where the string that starts at `quote` ends, or `quote` if it does not on this line.
std::size_t end_of_string(Text text, std::size_t quote) {
  for (std::size_t i = quote + 1; i < text.size(); ++i) {
    if (text[i] == '"') return i;
    if (text[i] == '\\') ++i;
  }
  return quote;
}

/// Whether a comment has digits enough to be a row. After cells it needs enough for a grid, since a
/// shorter one is a remark on that row.
bool could_be_cells(Text comment, bool follows_cells) {
  return std::ranges::count_if(comment, is_digit) >= (follows_cells ? kShortestGrid : kMinSize);
}

}  // namespace

bool Comments::strip(Line& line) {
  const Text text = line.text;
  bool has_comment = is_open();
  bool has_strings = true;
  bool has_cells = false;
  std::size_t i = is_open() ? find_closer(line, 0) : 0;
  line.replace(0, i, kBoundaryMark);
  while (i < text.size()) {
    if (text[i] == '"' && has_strings) {
      const std::size_t close = end_of_string(text, i);
      has_strings = close != i;
      i = close;
    }
    has_cells = has_cells || is_digit(text[i]);
    const std::size_t end = is_one_of(text[i], "#/<") ? find_comment(line, i) : 0;
    if (end == 0) {
      ++i;
      continue;
    }
    const bool is_left =
        hide_ == Hide::kNoGrid && could_be_cells(text.substr(i, end - i), has_cells);
    if (hide_ == Hide::kNoGrid) close();
    line.replace(i, is_left ? i + (text[i] == '/' ? 2 : 1) : end, kBoundaryMark);
    has_comment = true;
    i = end;
  }
  return has_comment;
}

std::size_t Comments::find_comment(const Line& line, std::size_t index) {
  const Text text = line.text;
  if (text[index] == '#') {
    const std::size_t end = end_of_id(line, index);
    return end != 0 || is_in_name(line, index) ? end : text.size();
  }
  if (has_at(text, index, "//")) return text.size();
  // After a word, "/*" is the end of a row and an empty cell.
  const bool is_code = has_at(text, index, "/*") && !is_word_character(line.at(index - 1));
  if (!is_code && !has_at(text, index, "<!--")) return 0;
  closer_ = is_code ? "*/" : "-->";
  start_ = line.place_of(index);
  return find_closer(line, index + 2);
}

std::size_t Comments::find_closer(const Line& line, std::size_t from) {
  while (from < line.text.size() && !has_at(line.text, from, closer_)) ++from;
  if (from >= line.text.size()) return line.text.size();
  return from + std::strlen(std::exchange(closer_, nullptr));
}

}  // namespace sudoku::detail
