#include <algorithm>
#include <bit>

#include "core/text/layout.hpp"

namespace sudoku {
namespace {

/// A set of columns, in which bit 0 is the first.
using ColumnSet = std::uint32_t;
constexpr int kMostColumns = 31;

int widest(Rows rows) {
  int width = 0;
  for (const Run& row : rows) width = std::max(width, row.width());
  return width;
}

void pad(std::span<Run> rows) {
  const bool is_indented =
      std::ranges::all_of(rows, [](const Run& row) { return row.cells[0].is_blank(); });
  const auto has_empty_field = [&](const Run& row) {
    // A tab at the end of a line may be an accident.
    const bool ends_blank = !row.cells.empty() && row.cells.back().is_blank();
    return row.count(Symbol::Kind::kBlank) > (ends_blank ? 1 : 0) + (is_indented ? 1 : 0);
  };
  if (std::ranges::none_of(rows, has_empty_field)) return;
  // The last column may be empty throughout, but only the usual size is assumed for that.
  const int width = std::max(widest(rows), rows.size() == kClassicSize ? kClassicSize : 0);
  const auto is_full_width = [&](const Run& row) { return row.width() == width; };
  const bool has_long_row =
      width > std::ssize(rows) && std::ranges::count_if(rows, is_full_width) == 1;
  if (width > kLongestRow || (has_long_row && rows.size() == kClassicSize)) return;
  for (Run& row : rows) {
    row.was_padded = row.width() < width;
    while (row.width() < width)
      row.cells.push_back({.before = Separator::kTab, .place = row.start});
  }
}

ColumnSet find_blank_columns(Rows rows, int width) {
  ColumnSet blank = (ColumnSet{1} << width) - 1;
  for (const Run& row : rows) {
    for (int i = 0; i < row.width(); ++i) {
      if (!row.cells[i].is_blank()) blank &= ~(ColumnSet{1} << i);
    }
  }
  return blank;
}

void remove_columns(Run& row, ColumnSet columns) {
  for (int i = row.width() - 1; i >= 0; --i) {
    if ((columns >> i & 1) == 0) continue;
    const bool is_double_bar = i > 0 && i + 1 < row.width() && row.delimiter == Separator::kBar;
    if (is_double_bar) row.cells[i + 1].before = Separator::kHeavyBar;
    row.cells.erase(row.cells.begin() + i);
  }
}

void remove_spare(std::span<Run> rows) {
  const int count = static_cast<int>(rows.size());
  const int width = widest(rows);
  // A 9×9 that has lost a row is no 8×8, and one that has gained a row is no 10×10.
  const auto has_ten = [](const Run& row) { return row.highest_value() > kClassicSize; };
  const bool is_nine_wide = width == kClassicSize + 1 && std::ranges::none_of(rows, has_ten);
  const bool is_square =
      width == kClassicSize || (width != 0 && count % width == 0 && !is_nine_wide);
  if (width <= kMinSize || width > kMostColumns || is_square) return;
  // One long row is a fault, not a spare column.
  if (usual_width(rows) != width) return;
  const ColumnSet blank = find_blank_columns(rows, width);
  const ColumnSet last = ColumnSet{1} << (width - 1);
  for (const ColumnSet spare : {blank & last, blank & 1, blank}) {
    const int size = width - std::popcount(spare);
    if (spare == 0 || size < kMinSize || (count % size != 0 && size != kClassicSize)) continue;
    for (Run& row : rows) {
      // A short row has its trailing comma too.
      const bool is_short =
          (spare & last) != 0 && row.width() < width && row.cells.back().is_blank();
      remove_columns(row, is_short ? ColumnSet{1} << (row.width() - 1) : spare);
    }
    return;
  }
}

/// Calls `pass` on each stretch of rows with the same delimiter.
void for_each_sheet(Runs& rows, bool only_tabbed, void (*pass)(std::span<Run>)) {
  const auto delimiter_of = [&](const Run& row) {
    // With its trailing tabs gone, a row of one cell has none.
    const bool is_lone_cell = row.delimiter == Separator::kNone && row.width() <= 2;
    return is_lone_cell && only_tabbed ? Separator::kTab : row.delimiter;
  };
  const int count = static_cast<int>(rows.size());
  for (int begin = 0, end = 0; begin < count; begin = end) {
    const Separator delimiter = delimiter_of(rows[begin]);
    for (end = begin + 1; end < count && delimiter_of(rows[end]) == delimiter;) ++end;
    if (delimiter == Separator::kNone || (only_tabbed && delimiter != Separator::kTab)) continue;
    pass(std::span(rows).subspan(begin, end - begin));
  }
}

}  // namespace

void pad_tabbed_rows(Runs& rows) {
  for_each_sheet(rows, true, [](std::span<Run> sheet) {
    for (Run& row : sheet) {
      // Two digits without a tab were read as two cells, where a sheet means one number.
      if (row.delimiter == Separator::kNone && row.width() == 2) return;
    }
    pad(sheet);
  });
}

void remove_spare_columns(Runs& rows) { for_each_sheet(rows, false, remove_spare); }

}  // namespace sudoku
