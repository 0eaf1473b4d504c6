// Rows in a drawn frame, with bars between the boxes:
//
//   +-------+-------+-------+
//   | 5 3 . | . 7 . | . . . |   q - quit

#include <algorithm>

#include "core/text/forms/forms.hpp"
#include "core/text/forms/phrase.hpp"
#include "core/text/forms/words.hpp"

namespace sudoku::detail {
namespace {

bool is_stroke(char32_t c) {
  return c == kStroke || c == kHeavyStroke || is_bar(c) || is_one_of(c, "+-=*");
}

/// Where the drawing that starts a line ends, as `+---+---+` does, or 0.
std::size_t end_of_divider(Text text, std::size_t first) {
  std::size_t end = first;
  while (end < text.size() && is_stroke(text[end])) ++end;
  const Text drawing = text.substr(first, end - first);
  return drawing.size() >= kClassicSize && find_divider(drawing) != Divider::kNone ? end : 0;
}

/// Where the last bar of a closed frame's row ends, or 0. Its boxes are evenly wide.
std::size_t end_of_framed_row(Text text, std::size_t first) {
  const auto find_bar = [&](std::size_t from) -> std::size_t {
    return std::find_if(text.begin() + from, text.end(), [](char32_t c) { return is_bar(c); }) -
           text.begin();
  };
  // The first bar may be up to three characters in, after a row label.
  const std::size_t left = find_bar(first);
  if (left > first + 3 || left == text.size()) return 0;
  const std::size_t pitch = find_bar(left + 1) - left;
  std::size_t right = left;
  while (right + pitch < text.size() && find_bar(right + 1) == right + pitch) right += pitch;
  return right >= left + 2 * pitch ? right + 1 : 0;
}

/// Whether text is a remark, and not a label, a cell too many or another grid.
bool is_remark(Text text) {
  if (std::ranges::count_if(text, [](char32_t c) { return is_bar(c); }) > 1) return false;
  if (std::ranges::count_if(text, is_digit) >= kLongStretch) return false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const Text word = text.substr(i, end_of_letters(text, i) - i);
    const bool is_word = word.size() > 1 && is_lower(word[1]) && is_prose(word, {});
    if (is_word || is_one_of(text[i], ":<=%(") || is_ornament(text[i])) return true;
    i += word.size();
  }
  return false;
}

/// Overwrites a remark to the left of a closed frame with spaces, so that the frame keeps its
/// columns.
void blank_left_of_frame(Line& line) {
  const Text text = line.text;
  const auto starts_frame = [](char32_t c) { return is_stroke(c) && !is_one_of(c, "-=*!"); };
  const std::size_t first = std::ranges::find_if(text, starts_frame) - text.begin();
  if (first < 3 || first == text.size() || text[first - 1] != ' ') return;
  const std::size_t end = std::max(end_of_divider(text, first), end_of_framed_row(text, first));
  const bool is_closed =
      end != 0 && (trimmed(text.substr(end)).empty() || is_remark(text.substr(end)));
  if (is_closed && text[first - 2] == ' ' && is_remark(text.substr(0, first))) {
    std::fill_n(line.text.begin(), first, U' ');
  }
}

}  // namespace

void strip_text_beside_frame(Line& line) {
  blank_left_of_frame(line);
  const Text text = line.text;
  const std::size_t first = text.find_first_not_of(U" \t");
  if (first == Text::npos) return;
  const std::size_t divider_end = end_of_divider(text, first);
  const std::size_t end = divider_end != 0 ? divider_end : end_of_framed_row(text, first);
  if (end == 0 || !is_space(line.at(end))) return;
  const Text rest = trimmed(text.substr(end));
  // Three or more spaces set off a help text beside the frame, such as "h j k l".
  const bool is_set_off = rest.size() > 2 && is_space(line.at(end + 1)) &&
                          is_space(line.at(end + 2)) && rest.size() < end - first &&
                          std::ranges::none_of(
                              rest, [](char32_t c) { return is_bar(c); }) &&
                          std::ranges::any_of(rest, [](char32_t c) { return is_letter(c); });
  const bool is_drawing = divider_end != 0 && find_divider(rest) != Divider::kNone;
  // The 7 of "| 7 oops" may be a cell too many.
  const bool starts_with_cell = divider_end == 0 && !rest.empty() && is_digit(rest[0]) &&
                                (rest.size() == 1 || rest[1] == ' ');
  if (!rest.empty() && !is_drawing && ((is_remark(rest) && !starts_with_cell) || is_set_off)) {
    line.replace(end, text.size(), kBoundaryMark);
  }
}

std::optional<int> read_framed(const Phrase& phrase, Rows& rows) {
  const auto bars = std::ranges::count_if(
      phrase.tokens, [](const Token& token) { return is_bar(token.separator); });
  if (bars < 2) return std::nullopt;
  return read_row(list_words(phrase), phrase, {.may_be_partial = true}, rows);
}

}  // namespace sudoku::detail
