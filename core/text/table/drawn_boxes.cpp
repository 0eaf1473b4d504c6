#include "core/text/table/drawn_boxes.hpp"

#include <algorithm>

namespace sudoku::detail {
namespace {

/// The distance between the strongest of some dividers, if it is even, or else 0.
template <typename Strength>
int spacing_of(int size, Strength strength_before) {
  int first = 1;
  for (int i = 1; i < size; ++i) first = strength_before(i) > strength_before(first) ? i : first;
  for (int i = 1; i < size; ++i) {
    if ((strength_before(i) == strength_before(first)) != (i % first == 0)) return 0;
  }
  return first > 1 && size % first == 0 ? first : 0;
}

}  // namespace

BoxShape find_drawn_boxes(Table rows) {
  const int size = static_cast<int>(rows.size());
  const auto bar_spacing = [&](const Row& row) {
    return spacing_of(size, [&](int i) {
      const Separator before = row.cells[i].before;
      return is_bar(before) ? before : Separator::kNone;
    });
  };
  const int columns = bar_spacing(rows[0]);
  const int height = spacing_of(size, [&](int i) { return rows[i].divider; });
  if (std::ranges::any_of(rows, [&](const Row& row) { return bar_spacing(row) != columns; }))
    return {};
  if (columns != 0 && height != 0 && columns * height != size) return {};
  if (columns != 0) return {size / columns, columns};
  return height != 0 ? BoxShape{height, size / height} : BoxShape{};
}

}  // namespace sudoku::detail
