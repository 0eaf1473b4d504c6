// The lines that are drawn between the rows of a frame.

#include <algorithm>
#include <array>

#include "core/text/forms/forms.hpp"

namespace sudoku::detail {
namespace {

using Kind = Symbol::Kind;

/// The mark that a row is made of, if it is one that dividers are drawn with too.
int drawing_mark(const Row& row) {
  int mark = 0;
  for (const Symbol& cell : row.cells) {
    if (cell.is_blank()) continue;
    if (cell.kind != Kind::kEmptyMark || !is_one_of(cell.code, "-_*")) return 0;
    mark = cell.code;
  }
  return mark;
}

}  // namespace

/// Whether a line can only be part of a frame. One of dashes alone may be a row of empty cells.
Divider find_divider(Text line) {
  int strokes = 0;
  int dashes = 0;
  int underscores = 0;
  int corners = 0;
  bool is_heavy = false;
  for (const char32_t c : line) {
    if (c == kStroke || c == kHeavyStroke || is_one_of(c, "+=~")) {
      ++strokes;
      is_heavy = is_heavy || c == kHeavyStroke || c == '=';
    } else if (c == '-') {
      ++dashes;
    } else if (is_one_of(c, ".:'*/\\")) {
      ++corners;
    } else if (c == '_') {
      ++underscores;
    } else if (!is_bar(c) && !is_one_of(c, " \t\r")) {
      return Divider::kNone;
    }
  }
  const bool is_longer_than_a_row = std::max(dashes, underscores) > kLongestRow && corners == 0;
  const bool has_corners = corners != 0 && dashes > corners;
  if (strokes == 0 && !is_longer_than_a_row && !has_corners) return Divider::kNone;
  return is_heavy ? Divider::kHeavy : Divider::kLight;
}

/// Removes lines such as `---------` where they are dividers, not rows of empty cells.
void remove_dividers(Rows& rows) {
  std::array<int, kLongestRow + 1> rows_at{};
  std::array<bool, 0x80> is_empty_mark_in_use{};
  for (const Row& row : rows) {
    if (drawing_mark(row) != 0 || row.width() > kLongestRow) continue;
    ++rows_at[row.width()];
    for (const Symbol& cell : row.cells) {
      if (cell.kind == Kind::kEmptyMark) is_empty_mark_in_use[cell.code] = true;
    }
  }
  for (Row& row : rows) {
    const int mark = drawing_mark(row);
    const int width = row.width();
    // Bars with nothing between them only space out a frame.
    const bool is_spacer = row.is_blank() && !row.bars.empty() && width <= kLongestRow &&
                           rows_at[width] < std::max(width, kMinSize) - 1;
    // "---|---|---" is a divider if the grid is complete without it.
    const bool fits = width <= kLongestRow && rows_at[width] != 0;
    const bool is_needed = fits && rows_at[width] != width;
    const bool is_row = is_empty_mark_in_use[mark]
                            ? is_needed || (fits && (row.is_spaced || row.bars.empty()))
                            : is_needed && row.is_spaced && (mark != '-' || row.bars.empty());
    if (width != 0 && !is_spacer && (mark == 0 || is_row)) continue;
    if (mark != 0) {
      row.divider = std::max(row.divider, Divider::kLight);
      ++row.gap;
    }
    clear(row);
  }
  remove_cleared(rows);
}

}  // namespace sudoku::detail
