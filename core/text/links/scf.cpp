// SudokuPad's form for a classic grid. Each character is a digit and up to five empty cells after
// it: its place among 0-9, A-Z and a-x is the digit, plus ten for each empty cell.

#include "core/text/links/links.hpp"
#include "core/text/links/puzzle_builder.hpp"

namespace sudoku::detail {

void read_scf(std::string_view id, Record& record) {
  Numbers values;
  for (; !id.empty() && values.size() < kClassicCells; id.remove_prefix(1)) {
    const char c = id[0];
    if (!is_digit(c) && (!is_letter(c) || c > 'x')) break;
    const int code = is_digit(c) ? c - '0' : is_upper(c) ? c - 'A' + 10 : c - 'a' + 36;
    values.push_back(code % 10);
    values.resize(values.size() + code / 10);
  }
  // A 9×9 that was cut short must not pass for an 8×8.
  const int size = size_for_cells(static_cast<int>(values.size()));
  if ((size != kClassicSize && size != 6 && size != kMinSize) || std::ranges::max(values) > size) {
    return refuse_damaged_link(record);
  }
  PuzzleBuilder builder(size, record);
  for (Cell cell = 0; cell < size * size; ++cell) builder.set_cell(cell, values[cell], true);
  if (id.find_first_not_of(".:!") != id.npos) builder.leave_unchecked("scf-extras");
  builder.finish();
}

}  // namespace sudoku::detail
