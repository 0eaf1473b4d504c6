#include <algorithm>
#include <array>

#include "core/text/layout.hpp"

namespace sudoku {
namespace {

using Kind = Symbol::Kind;

/// The mark that a row is made of, if it is one that rules are drawn with too.
int drawing_mark(const Run& row) {
  int mark = 0;
  for (const Symbol& cell : row.cells) {
    if (cell.is_blank()) continue;
    if (cell.kind != Kind::kEmptyMark || !is_one_of(cell.code, "-_*")) return 0;
    mark = cell.code;
  }
  return mark;
}

}  // namespace

void remove_rules(Runs& rows) {
  std::array<int, kLongestRow + 1> rows_at{};
  std::array<bool, 0x80> is_empty_mark_in_use{};
  for (const Run& row : rows) {
    if (drawing_mark(row) != 0 || row.width() > kLongestRow) continue;
    ++rows_at[row.width()];
    for (const Symbol& cell : row.cells) {
      if (cell.kind == Kind::kEmptyMark) is_empty_mark_in_use[cell.code] = true;
    }
  }
  for (Run& row : rows) {
    const int mark = drawing_mark(row);
    const int width = row.width();
    // Bars with nothing between them only space out a frame.
    const bool is_spacer = row.is_blank() && !row.bars.empty() && width <= kLongestRow &&
                           rows_at[width] < std::max(width, kMinSize) - 1;
    // "---|---|---" is a rule if the grid is complete without it.
    const bool fits = width <= kLongestRow && rows_at[width] != 0;
    const bool is_needed = fits && rows_at[width] != width;
    const bool is_row = is_empty_mark_in_use[mark]
                            ? is_needed || (fits && (row.is_spaced || row.bars.empty()))
                            : is_needed && row.is_spaced && (mark != '-' || row.bars.empty());
    if (width != 0 && !is_spacer && (mark == 0 || is_row)) continue;
    if (mark != 0) {
      row.rule = std::max(row.rule, Stroke::kLight);
      ++row.gap;
    }
    clear(row);
  }
  remove_cleared(rows);
}

}  // namespace sudoku
