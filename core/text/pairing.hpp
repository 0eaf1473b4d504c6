#pragma once

#include <vector>

#include "core/record.hpp"
#include "core/text/run.hpp"

namespace sudoku {

/// Stage 7: grids to records. Two grids alone on a line are a puzzle and its answer, and so are an
/// unfinished grid and then a full one that make up a whole text.
class Pairing {
 public:
  void add(Record grid, Columns columns);
  /// No more grids are on the lines so far.
  void end_line();
  void finish();

  /// Whether the text is known not to be a single pair, so that records need not wait.
  bool is_flowing() const { return record_count_ > 2; }
  bool is_empty() const { return record_count_ == 0 && on_line_.empty(); }
  /// Moves the records that are final to the end of `out`. The last waits unless `all` is set, as
  /// text after it may add a note.
  void take(std::vector<Record>& out, bool all);
  Record* last() { return done_.empty() ? nullptr : &done_.back(); }

 private:
  void emit(Record record);

  std::vector<Record> on_line_;
  Columns columns_;
  std::vector<Record> done_;
  /// It stops at 3.
  int record_count_ = 0;
  bool is_finished_ = false;
};

}  // namespace sudoku
