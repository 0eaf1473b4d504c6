#pragma once

#include <vector>

#include "core/text/records/read_options.hpp"
#include "core/text/records/record.hpp"
#include "core/text/table/row.hpp"

namespace sudoku::detail {

/// Holds the rows between two lines of prose until it can be told which belong to which grid, and
/// then makes records of them. It holds only a bounded number.
class Block {
 public:
  /// The most rows that wait: two of the largest grid, with a line for each cell.
  static constexpr int kMostRows = 2 * kMaxCells + 50;

  explicit Block(const ReadOptions& options) : options_(options) {}

  void add(Row row);
  /// Reads the rows that wait.
  void close();
  /// Like `close`, but only if the last of the waiting rows are plainly a whole grid.
  void close_grid();
  /// Accounts for a grid of this width that was read elsewhere.
  void skip_grid(int width);
  /// Adds a record after all that were read.
  void add_record(Record record);
  /// Gives up waiting for the rest of a grid that was broken off, and makes its record final.
  void release();
  /// Like `release`, but only if that grid's last row is more than two lines above `line`.
  void release_above(int line);

  /// Notes that a line has text that is not cells, for the next record.
  void skip(int line);
  /// The first skipped line that no record has, or 0.
  int skipped_line() const { return skipped_line_; }

  /// The rows that wait.
  std::span<Row> rows() { return rows_; }
  bool has_rows() const { return !rows_.empty(); }
  bool is_empty() const { return rows_.empty() && !partial_grid_; }

  /// The records that are final. The caller takes them.
  std::vector<Record> records;
  /// The line of a link that could not be used, or 0. The next record gets a note of it.
  int unread_link_line = 0;

 private:
  /// The start of a grid that ends too soon. What follows may be its other rows.
  struct PartialGrid {
    Record record;
    int rows = 0;
    int width = 0;
  };

  bool ends_in_grid() const;
  void read_rows(bool keep_tail);
  void read_table(Table table);

  const ReadOptions& options_;
  Rows rows_;
  int cell_count_ = 0;
  int skipped_line_ = 0;
  /// The width of the last grid, or 0 once prose has followed it.
  int width_above_ = 0;
  std::optional<PartialGrid> partial_grid_;
};

}  // namespace sudoku::detail
