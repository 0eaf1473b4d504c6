// A row with spaces or nothing between its cells:
//
//   5 3 . . 7 . . . .      53..7....      53. .7. ...

#include "core/text/forms/forms.hpp"
#include "core/text/forms/phrase.hpp"

namespace sudoku::detail {

std::optional<int> read_plain_row(const Phrase& phrase, Rows& rows) {
  const RowHabits habits{.has_word_for_each_cell = phrase.delimiter == Separator::kTab};
  return read_row(list_words(phrase), phrase, habits, rows);
}

}  // namespace sudoku::detail
