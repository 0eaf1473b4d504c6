#include "core/text/grids.hpp"

#include <algorithm>
#include <cstdlib>

#include "core/text/layout.hpp"
#include "core/text/values.hpp"

namespace sudoku {
namespace {

/// The size that the rows were most likely meant to have. It words the error; it mends nothing.
int intended_size(Rows rows, int asked_size) {
  const int count = static_cast<int>(rows.size());
  const int width = usual_width(rows);
  if (count == width) return width;
  for (const int size : {asked_size, kClassicSize}) {
    if (count == size && size != 0) return size;
  }
  return width >= kMinSize && width <= kMaxSize ? width : count;
}

void check_shape(Rows rows, int size, Record& record) {
  const int count = static_cast<int>(rows.size());
  if (size < kMinSize || size > kMaxSize) {
    record.refuse(ErrorCode::kRowCount, record.start,
                  "The grid has {} row{s}; a grid is a square from 4×4 to 25×25.", {count});
    return;
  }
  for (int i = 0; i < std::min(count, size); ++i) {
    const Run& row = rows[i];
    if (row.width() == size) continue;
    record.refuse(ErrorCode::kRowLength, row.width() > size ? row.cells[size].place : row.start,
                  "Row {} has {} cell{s}; it needs {}.", {i + 1, row.width(), size},
                  i * size + std::min(row.width(), size - 1));
  }
  if (count == size) return;
  record.refuse(ErrorCode::kRowCount, rows[std::min(count - 1, size)].start,
                "The grid has {} row{s}; it needs {}.", {count, size});
}

void note_layout(Rows rows, Record& record) {
  if (std::ranges::any_of(rows, &Run::had_labels)) {
    record.note(NoteCode::kSkippedLabels, "The row or column labels were skipped.");
  }
  if (std::ranges::any_of(rows, &Run::was_padded)) {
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

Record read_rows(Rows rows, const ReadOptions& options) {
  Record record;
  record.start = rows[0].start;
  const Run& last = rows.back();
  record.last_line = last.cells.empty() ? last.start.line : last.cells.back().place.line;
  const int size = intended_size(rows, options.size);
  check_shape(rows, size, record);
  if (record.error) return record;
  record.grid.size = size;
  read_values(rows, options.alphabet, record);
  note_layout(rows, record);
  return record;
}

Record read_whole_grid(const Run& run, const ReadOptions& options) {
  // Where the rows are shown, a short one and a long one must not make up for each other.
  Runs rows = split(run);
  if (look_like_rows(rows)) return read_rows(rows, options);

  const int size = size_for_cells(run.width());
  if (size == 0) {
    const int needed = options.size != 0 ? options.size : nearest_size(run.width());
    Record record{.start = run.start, .last_line = run.start.line};
    record.refuse(ErrorCode::kCellCount,
                  run.width() > needed * needed ? run.cells[needed * needed].place : run.start,
                  "The grid has {} cell{s}; a {}×{} grid needs {}.",
                  {run.width(), needed, needed, needed * needed});
    return record;
  }
  rows.clear();
  for (int i = 0; i < run.width(); ++i) {
    if (i % size == 0) rows.push_back({.start = run.cells[i].place});
    rows.back().cells.push_back(run.cells[i]);
  }
  return read_rows(rows, options);
}

}  // namespace sudoku
