// Lists in JSON, JavaScript, Python, Java, C and the like, and numpy's output:
//
//   [[5, 3, null], …]      {'5', '3', '.'}      [np.int64(5), np.int64(3), …]

#include "core/text/forms/forms.hpp"
#include "core/text/forms/phrase.hpp"

namespace sudoku::detail {
namespace {

bool is_cast(Text name) {
  return has_at(name, 0, "np.") || has_at(name, 0, "numpy.") ||
         is_among(name, "some tensor int integer");
}

}  // namespace

/// Leaves the 5 of `np.int64(5)`, and nothing of numpy's `shape=(9, 9)`.
void strip_casts(Line& line) {
  constexpr std::size_t kLongestArgument = 8;
  const Text text = line.text;
  for (std::size_t open = text.find('('); open != Text::npos; open = text.find('(', open + 1)) {
    const std::size_t length = text.substr(open, kLongestArgument + 2).find(')');
    if (length == Text::npos) continue;
    const std::size_t close = open + length;
    std::size_t name = open;
    while (line.at(name - 1) < 0x80 && is_word_character(line.at(name - 1))) --name;
    if (open >= 6 && has_at(text, open - 6, "shape=")) {
      line.hide(open, close + 1);
    } else if (is_cast(text.substr(name, open - name)) &&
               text.substr(open, length).find(',') == Text::npos) {
      line.hide(name, open + 1);
      line.hide(close, close + 1);
    }
  }
}

std::optional<int> read_list(const Phrase& phrase, Rows& rows) {
  if (!phrase.is_in_list) return std::nullopt;
  const RowHabits habits{
      .has_word_for_each_cell = true,
      // A list may continue on the next line.
      .may_be_partial = true,
      .has_no_prose = phrase.is_whole_list && phrase.delimiter == Separator::kComma};
  // The comma that ends a line of code opens no field.
  const std::optional<std::vector<Token>> elements = list_fields(phrase, Ends::kBare);
  return read_row(elements ? *elements : list_words(phrase), phrase, habits, rows);
}

void join_wrapped_lists(Rows& rows) {
  const int count = static_cast<int>(rows.size());
  for (int begin = 0, end = 0; begin < count; begin = end) {
    Row& first = rows[begin];
    const auto continues = [&](const Row& row) {
      return first.list != 0 && row.list == first.list && first.is_spaced && row.is_spaced;
    };
    for (end = begin + 1; end < count && continues(rows[end]);) ++end;

    // Lines of nine are rows however many there are: four of them are no 6×6.
    const std::span pieces = std::span(rows).subspan(begin, end - begin);
    const bool are_rows = pieces.size() > 2 && usual_width(pieces) == kClassicSize;
    if (are_rows || look_like_rows(pieces)) continue;
    for (Row& piece : pieces.subspan(1)) {
      if (piece.cells.empty()) continue;
      piece.cells[0].before = first.cells.empty() ? Separator::kNone : first.cells.back().before;
      for (const Symbol& cell : piece.cells) first.cells.push_back(cell);
      first.index = piece.index;
      piece = {};
    }
  }
  remove_cleared(rows);
}

}  // namespace sudoku::detail
