#include "core/text/table/asides.hpp"

#include <algorithm>

#include "core/text/table/labels.hpp"

namespace sudoku::detail {
namespace {

/// Digits in a title are neither spaced out nor in a list or a frame.
bool is_written_as_row(const Row& row) {
  if (row.is_doubtful) return false;
  return (row.is_spaced && row.list != 0) ||
         (row.width() >= kMinSize && (row.is_spaced || !row.bars.empty()));
}

}  // namespace

bool is_aside(const Row& row, int width) {
  if (row.width() >= kLongRow) return row.is_doubtful && !row.is_near(width);
  if (row.width() < std::max(kShortestRow, width - kRowSlack)) return !is_written_as_row(row);
  const bool is_word = 2 * row.letter_count() > row.width() && !row.is_near(width);
  return is_word || (row.is_doubtful && row.width() != width);
}

Table without_asides(Table rows, int width) {
  const auto is_whole_grids = [&](Table rest) {
    return !rest.empty() && width != 0 && rest.size() % width == 0;
  };
  while (!rows.empty() && is_aside(rows[0], width) && std::ssize(rows) != width) {
    rows = rows.subspan(1);
  }
  // Numbers in a sentence go even if they are as many as a row's, so long as whole grids are left.
  // Above a grid they must be an id or a list of digits: "My grid: 5 3 4 …" starts one.
  const auto is_title = [&](const Row& row) {
    return row.is_doubtful && (!row.is_spaced || row.rises() || row.width() != width);
  };
  const auto titles = std::ranges::find_if_not(rows, is_title) - rows.begin();
  auto end = std::ssize(rows);
  while (end > titles && rows[end - 1].is_doubtful) --end;
  for (const Table rest :
       {rows, rows.subspan(titles), rows.first(end), rows.first(end).subspan(titles)}) {
    if (is_whole_grids(rest)) return rest;
  }
  return rows;
}

bool are_asides(Table rows, int width, int width_before) {
  const int count = static_cast<int>(rows.size());
  const bool are_doubtful = std::ranges::all_of(rows, &Row::is_doubtful);
  if (count >= std::max(kShortestRow, width - 1)) return false;
  if (width >= kLongRow) return are_doubtful && count < kShortestRow;
  const bool is_word = count == 1 && width < kShortestGrid && rows[0].letter_count() == width;
  const bool is_narrow = width < kClassicSize - kRowSlack;
  const bool is_number = is_narrow && width != width_before && !is_written_as_row(rows[0]);
  // Ascending digits in sentences, as in "Row 1 lacks 1, 2, 4, 6, 7, 8, 9", are lists and not rows.
  const bool list_digits = are_doubtful && std::ranges::all_of(rows, &Row::rises);
  // A spreadsheet saves a blank line as a row of empty fields.
  const bool are_blank = std::ranges::all_of(rows, &Row::is_blank);
  return is_word || list_digits || are_blank ||
         (count < kShortestRow ? is_number || are_doubtful : is_narrow && are_doubtful);
}

}  // namespace sudoku::detail
