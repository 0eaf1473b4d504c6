#include "core/text/table/row.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace sudoku::detail {

int Row::count(Symbol::Kind kind) const {
  return static_cast<int>(std::ranges::count(cells, kind, &Symbol::kind));
}

int Row::letter_count() const {
  int letters = 0;
  for (const Symbol& cell : cells) {
    if (cell.kind == Symbol::Kind::kCharacter && cell.usual_value() > kClassicSize) ++letters;
  }
  return letters;
}

int Row::highest_value() const {
  int highest = 0;
  for (const Symbol& cell : cells) highest = std::max(highest, cell.usual_value());
  return highest;
}

bool Row::rises() const {
  const auto falls = [](const Symbol& a, const Symbol& b) {
    return a.usual_value() >= b.usual_value();
  };
  return std::ranges::adjacent_find(cells, falls) == cells.end();
}

int highest_value(Table rows) {
  int highest = 0;
  for (const Row& row : rows) highest = std::max(highest, row.highest_value());
  return highest;
}

int usual_width(Table rows) {
  std::array<int, kLongestRow + 2> cells_at{};
  for (const Row& row : rows) cells_at[std::min(row.width(), kLongestRow + 1)] += row.width();
  return static_cast<int>(std::ranges::max_element(cells_at) - cells_at.begin());
}

bool look_like_rows(Table pieces) {
  const int width = usual_width(pieces);
  return width >= kMinSize && width <= kMaxSize && std::abs(std::ssize(pieces) - width) <= 1;
}

bool has_inner_divider(Table rows) {
  return std::ranges::any_of(rows.subspan(1),
                             [](const Row& row) { return row.divider != Divider::kNone; });
}

Separator strongest_separator(Symbols cells) {
  Separator strongest = Separator::kNone;
  for (std::size_t i = 1; i < cells.size(); ++i) strongest = std::max(strongest, cells[i].before);
  return strongest;
}

Rows split(const Row& row) {
  const Separator strongest = strongest_separator(row.cells);
  Rows pieces;
  for (const Symbol& cell : row.cells) {
    if (pieces.empty() || (cell.before == strongest && strongest != Separator::kNone)) {
      pieces.push_back({.start = cell.place, .is_spaced = row.is_spaced});
    }
    pieces.back().cells.push_back(cell);
  }
  return pieces;
}

void clear(Row& row) {
  row.cells.clear();
  row.bars.clear();
}

void remove_cleared(Rows& rows) {
  const auto is_cleared = [](const Row& row) { return row.cells.empty() && row.bars.empty(); };
  // What parted a removed row from the one before now parts the next.
  int gap = 0;
  Divider divider = Divider::kNone;
  for (Row& row : rows) {
    row.gap = std::max(row.gap, gap);
    row.divider = std::max(row.divider, divider);
    gap = is_cleared(row) ? row.gap : 0;
    divider = is_cleared(row) ? row.divider : Divider::kNone;
  }
  std::erase_if(rows, is_cleared);
}

}  // namespace sudoku::detail
