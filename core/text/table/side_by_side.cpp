#include "core/text/table/side_by_side.hpp"

#include <algorithm>
#include <utility>

namespace sudoku::detail {
namespace {

/// Counts the blank columns from `column` on, such as those between two grids in a sheet.
int count_blanks_at(Table rows, int column) {
  int count = 0;
  const auto is_blank = [&](const Row& row) { return row.cells[column + count].is_blank(); };
  while (column + count < rows[0].width() && std::ranges::all_of(rows, is_blank)) ++count;
  return count;
}

/// How far the cell at `column` stands from the one before it.
int distance_before(const Row& row, int column) {
  return row.cells[column].offset - row.cells[column - 1].offset;
}

/// Whether the gap before `column` is unlike any within the `size` cells before it.
bool is_gutter(const Row& row, int column, int size) {
  const Symbols grid = Symbols(row.cells).subspan(column - size, size);
  bool is_widest = true;
  for (int i = column - size + 1; i < column; ++i) {
    is_widest = is_widest && distance_before(row, column) > distance_before(row, i);
  }
  return is_widest || row.cells[column].before > strongest_separator(grid);
}

/// The first column of each grid, if the rows are as many as each is wide. Otherwise none.
std::vector<int> find_grids(Table rows) {
  const int size = static_cast<int>(rows.size());
  const int width = rows[0].width();
  if (size < kMinSize || width < 2 * size || highest_value(rows) > size) return {};
  std::vector<int> starts{0};
  for (int end = size; end < width; end = starts.back() + size) {
    const int blanks = count_blanks_at(rows, end);
    const auto has_gutter = [&](const Row& row) { return is_gutter(row, end, size); };
    if (blanks == 0 && !std::ranges::all_of(rows, has_gutter)) return {};
    starts.push_back(end + blanks);
  }
  return starts.back() + size == width ? starts : std::vector<int>{};
}

/// The height of the grids that stand side by side. It is the number of rows, or 4, 6 or 9 if
/// further grids follow below with no gap.
std::size_t find_height(Table rows) {
  for (const std::size_t size : {4, 6, 9}) {
    if (rows.size() <= size || rows.size() % size != 0) continue;
    const bool is_wide_apart =
        rows[0].cells.size() > size && rows[0].cells[size].before == Separator::kWideSpace;
    const bool is_list = size_for_cells(rows[0].width()) != 0;
    if (is_wide_apart && !is_list && std::cmp_less_equal(highest_value(rows), size) &&
        !find_grids(rows.first(size)).empty())
      return size;
  }
  return rows.size();
}

void unfold(std::span<Row> rows, Rows& out) {
  const int size = static_cast<int>(rows.size());
  const std::vector<int> starts = find_grids(rows);
  const bool could_be_whole =
      size_for_cells(static_cast<int>(starts.size()) * size) >= std::max(highest_value(rows), 1);
  if (starts.empty() || could_be_whole) {
    // "1234 3412 2143 4321" and "1 2 3 4; 3 4 1 2; …" are usual ways to write one grid on a line.
    const Separator gutter = could_be_whole ? rows[0].cells[starts[1]].before : Separator::kNone;
    const bool is_usual = gutter == Separator::kSemicolon || gutter == Separator::kComma ||
                          (!rows[0].is_spaced && gutter != Separator::kWideSpace);
    const bool is_in_doubt =
        could_be_whole && (!is_usual || starts[1] != size || std::ssize(starts) != size);
    for (Row& row : rows) {
      row.is_side_by_side = is_in_doubt;
      out.push_back(std::move(row));
    }
    return;
  }
  for (const int start : starts) {
    for (const Row& row : rows) {
      Row& part = out.emplace_back(row);
      part.cells.assign(row.cells.begin() + start, row.cells.begin() + start + size);
      part.start = part.cells[0].place;
      part.is_whole_grid = false;
      part.index = rows.back().index;
      if (&row == rows.data()) part.gap += 2;
    }
  }
}

}  // namespace

void unfold_side_by_side(Rows& rows) {
  const auto is_wide = [](const Row& row) { return row.width() >= 2 * kMinSize; };
  if (std::ranges::none_of(rows, is_wide)) return;
  Rows out;
  for (std::size_t begin = 0, end = 0; begin < rows.size(); begin = end) {
    // Bands may be divided, but a blank line ends the grids.
    const auto continues = [&](const Row& row) {
      return row.width() == rows[begin].width() && row.width() < kClassicCells &&
             row.start.line != (&row - 1)->start.line &&
             row.gap <= (row.divider == Divider::kNone ? 0 : 1);
    };
    for (end = begin + 1; end < rows.size() && continues(rows[end]);) ++end;
    std::span stretch = std::span(rows).subspan(begin, end - begin);
    const std::size_t height = find_height(stretch);
    for (; !stretch.empty(); stretch = stretch.subspan(height)) unfold(stretch.first(height), out);
  }
  rows = std::move(out);
}

}  // namespace sudoku::detail
