#include "core/text/table/shape.hpp"

#include <algorithm>
#include <cstdlib>

#include "core/text/table/drawn_boxes.hpp"
#include "core/text/table/marks.hpp"
#include "core/text/table/values.hpp"

namespace sudoku::detail {
namespace {

/// As in "53  7    ", where the rows are ragged and spaces stand in for what is missing.
bool has_spaces_for_empty_cells(Table rows) {
  if (rows[0].start.line == rows.back().start.line || highest_value(rows) > kClassicSize)
    return false;
  int rows_with_holes = 0;
  for (const Row& row : rows) {
    for (const Symbol& cell : row.cells) {
      if (cell.usual_value() == 0 && (!cell.is_blank() || row.bars.empty())) return false;
    }
    const bool has_hole =
        std::ranges::count(row.cells, Separator::kWideSpace, &Symbol::before) != 0 ||
        row.start.column != rows[0].start.column;
    rows_with_holes += has_hole ? 1 : 0;
  }
  const auto is_usual = [usual = usual_width(rows)](const Row& row) {
    return row.width() == usual;
  };
  const bool is_ragged = std::ranges::count_if(rows, is_usual) < std::ssize(rows) - 1;
  const bool is_square =
      std::ranges::count(rows, std::ssize(rows), &Row::width) == std::ssize(rows);
  return rows_with_holes > 1 && !is_square &&
         (is_ragged || usual_width(rows) < highest_value(rows) - 1);
}

/// In a frame, a row whose bars are unlike those of the rows around it, or null.
const Row* find_crooked_row(Table rows) {
  if (rows.size() < kMinSize || rows[0].bars.empty()) return nullptr;
  const std::vector<int>& usual = rows[0].bars == rows[1].bars ? rows[0].bars : rows[2].bars;
  const auto crooked =
      std::ranges::find_if(rows, [&](const Row& row) { return row.bars != usual; });
  return crooked == rows.end() ? nullptr : &*crooked;
}

/// The size that the rows were most likely meant to have. It words the error; it mends nothing.
int intended_size(Table rows, int asked_size) {
  const int count = static_cast<int>(rows.size());
  const int width = usual_width(rows);
  if (count == width) return width;
  if (asked_size != 0) return asked_size;
  if (count == kClassicSize) return count;
  return width >= kMinSize && width <= kMaxSize ? width : count;
}

/// Faults of the layout, which would otherwise show as rows of the wrong length or number.
void check_layout(Table rows, int asked_size, Record& record) {
  if (rows[0].is_side_by_side) {
    record.refuse(ErrorCode::kRowLength, record.start,
                  "These lines could be grids side by side, or each a grid. Put each grid below "
                  "the one before.");
  } else if (rows[0].has_unclear_margins) {
    record.refuse(ErrorCode::kRowCount, record.start,
                  "Blank rows or columns around the grid hide where it starts. Copy the grid's "
                  "cells alone.");
  } else if (const Row* crooked = find_crooked_row(rows);
             crooked != nullptr && has_spaces_for_empty_cells(rows)) {
    record.refuse(
        ErrorCode::kRowLength, crooked->start,
        "The bars of row {gridRow} do not line up with the others, so the frame's spaces cannot "
        "be read as empty cells.",
        {static_cast<int>(crooked - rows.data()) + 1});
  } else if (has_spaces_for_empty_cells(rows)) {
    const int least = std::max(highest_value(rows), static_cast<int>(rows.size()));
    const int size = asked_size != 0 ? asked_size : least > 6 && least < 9 ? kClassicSize : least;
    const Row& row = *std::ranges::min_element(
        rows, {}, [&](const Row& other) { return other.width() >= size; });
    record.refuse(ErrorCode::kRowLength, row.start,
                  "Row {gridRow} has {actual} cell{s}; it needs {expected}. Spaces cannot stand "
                  "for empty cells here: "
                  "write . or 0.",
                  {static_cast<int>(&row - rows.data()) + 1, row.width(), size});
  }
}

void check_shape(Table rows, int size, Record& record) {
  const int count = static_cast<int>(rows.size());
  if (size < kMinSize || size > kMaxSize) {
    record.refuse(ErrorCode::kRowCount, record.start,
                  "The grid has {actual} row{s}; a grid is a square from 4×4 to 25×25.", {count});
    return;
  }
  for (int i = 0; i < std::min(count, size); ++i) {
    const Row& row = rows[i];
    if (row.width() == size) continue;
    record.refuse(ErrorCode::kRowLength, row.width() > size ? row.cells[size].place : row.start,
                  row.is_named && !rows[count - 1 - i].is_named
                      ? "Row {gridRow} has {actual} cell{s} and a word; it needs {expected}."
                      : "Row {gridRow} has {actual} cell{s}; it needs {expected}.",
                  {i + 1, row.width(), size}, i * size + std::min(row.width(), size - 1));
  }
  if (count == size) return;
  record.refuse(ErrorCode::kRowCount, rows[std::min(count - 1, size)].start,
                "The grid has {actual} row{s}; it needs {expected}.", {count, size});
}

void note_layout(Table rows, Record& record) {
  if (std::ranges::any_of(rows, &Row::had_labels)) {
    record.note(NoteCode::kSkippedLabels, "The row or column labels were skipped.");
  }
  if (std::ranges::any_of(rows, &Row::was_padded)) {
    record.note(NoteCode::kPaddedRows, "Rows that end early were padded with empty cells.");
  }
  record.box = find_drawn_boxes(rows);
  if (record.box && record.box != default_box_shape(record.grid.size)) {
    record.note(NoteCode::kBoxFromFrame, "The frame shows boxes of {} rows and {} columns.",
                {record.box.rows, record.box.columns});
  }
}

int nearest_size(int cell_count) {
  // Half a 9×9 is still more likely a 9×9 than a 6×6 or a 7×7.
  if (cell_count > 38 && cell_count < 98 && std::abs(cell_count - 64) > 1) return kClassicSize;
  int size = kMinSize;
  while (size < kMaxSize && size * (size + 1) < cell_count) ++size;
  return std::abs(cell_count - size * size) <= kRowSlack && default_box_shape(size) ? size
         : cell_count < 98                                                          ? kClassicSize
                                                                                    : size;
}

}  // namespace

Record read_rows(Table rows, const ReadOptions& options) {
  Record record;
  record.start = rows[0].start;
  const Row& last = rows.back();
  record.last_line = last.cells.empty() ? last.start.line : last.cells.back().place.line;
  const int size = intended_size(rows, options.size);
  check_layout(rows, options.size, record);
  check_shape(rows, size, record);
  if (record.error) return record;
  record.grid.size = size;
  read_values(rows, options.alphabet, record);
  note_layout(rows, record);
  return record;
}

Record read_whole_grid(const Row& row, const ReadOptions& options) {
  // Where the rows are shown, a short one and a long one must not make up for each other.
  Rows rows = split(row);
  if (look_like_rows(rows)) return read_rows(rows, options);

  const int size = size_for_cells(row.width());
  if (size == 0) {
    const int needed = options.size != 0 ? options.size : nearest_size(row.width());
    Record record{.start = row.start, .last_line = row.cells.back().place.line};
    if (read_line_of_marks(row, record)) return record;
    if (row.width() == 1 && row.is_whole_grid) {
      record.refuse(ErrorCode::kMissingGrid, row.start, "This item of the list holds no grid.");
    }
    record.refuse(ErrorCode::kCellCount,
                  row.width() > needed * needed ? row.cells[needed * needed].place : row.start,
                  "The grid has {actual} cell{s}; a {size}×{size} grid needs {expected}.",
                  {row.width(), needed, needed, needed * needed});
    return record;
  }
  rows.clear();
  for (int i = 0; i < row.width(); ++i) {
    if (i % size == 0) rows.push_back({.start = row.cells[i].place});
    rows.back().cells.push_back(row.cells[i]);
  }
  return read_rows(rows, options);
}

}  // namespace sudoku::detail
