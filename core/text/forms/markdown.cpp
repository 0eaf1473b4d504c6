// Markdown's emphasis, and its tables, which have a bar between all cells:
//
//   | **5** | 3 |   |   | 7 |   |   |   |   |

#include <algorithm>

#include "core/text/forms/forms.hpp"
#include "core/text/forms/phrase.hpp"

namespace sudoku::detail {
namespace {

/// Whether `**inner**` is bold text. Stars are also empty cells, so "**5**" on a line of its own is
/// a row of five.
bool is_bold(Text inner, bool fills_line) {
  const bool is_words = inner.find(' ') != Text::npos || inner.ends_with(':');
  return is_words || inner.size() > kLongestRow || (inner.size() <= 2 && !fills_line);
}

/// Whether a line is one row of a 9×9, or a spaced row of any size, once its pairs of stars are
/// gone. The stars are then no cells.
bool is_row_in_bold(Text text) {
  int cells = 0;
  int pairs = 0;
  bool is_spaced = true;
  char32_t previous = ' ';
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (has_at(text, i, "**")) {
      ++pairs;
      ++i;
      continue;
    }
    const bool is_cell = is_digit(text[i]) || text[i] == '.';
    if (!is_cell && !is_one_of(text[i], " ,") && !is_bar(text[i])) return false;
    cells += is_cell ? 1 : 0;
    if (is_cell && (is_digit(previous) || previous == '.')) is_spaced = false;
    previous = text[i];
  }
  const bool has_lone_pair = text.find(U" ** ") != Text::npos || text.find(U"***") != Text::npos;
  const bool fills_nine = cells + 2 * pairs == kClassicSize;
  return pairs % 2 == 0 && !has_lone_pair &&
         (cells == kClassicSize || (is_spaced && cells >= kMinSize && !fills_nine));
}

}  // namespace

void strip_emphasis(Line& line) {
  const Text text = line.text;
  const std::size_t visible_length = trimmed(text).size();
  if (is_row_in_bold(text)) {
    std::ranges::replace(line.text, U'*', kInvisible);
    return;
  }
  for (std::size_t open = text.find(U"**"); open != Text::npos; open = text.find(U"**", open + 2)) {
    // The stars of "Answer:** 5 3 …" close a bold label whose opening is lost or on another line.
    if (line.at(open - 1) == ':' && line.at(open + 2) == ' ') line.hide(open, open + 2);
    const std::size_t close = text.find('*', open + 2);
    if (close == Text::npos) return;
    const Text inner = text.substr(open + 2, close - open - 2);
    const bool stands_apart =
        !is_word_character(line.at(open - 1)) && !is_word_character(line.at(close + 2));
    const bool has_stars_as_cells = text.find('*', close + 2) != text.find(U"**", close + 2) &&
                                    inner.find_first_of(U" |") != Text::npos;
    if (line.at(close + 1) != '*' || inner.empty() || inner != trimmed(inner) || !stands_apart ||
        !is_bold(inner, inner.size() + 4 == visible_length) || has_stars_as_cells) {
      continue;
    }
    // "**5 3**" could be two groups of three cells.
    if (inner.find(' ') != Text::npos && inner.size() < kClassicSize + 6 &&
        end_of_letters(inner, 0) < 2) {
      continue;
    }
    line.hide(open, open + 2);
    line.hide(close, close + 2);
  }
}

std::optional<int> read_markdown_row(const Phrase& phrase, Rows& rows) {
  if (phrase.delimiter != Separator::kBar) return std::nullopt;
  const std::optional<std::vector<Token>> cells = list_fields(phrase, Ends::kBare);
  if (!cells) return std::nullopt;
  return read_row(*cells, phrase, {.may_be_partial = cells->size() > 2}, rows);
}

}  // namespace sudoku::detail
