#pragma once

#include "core/text/pairing.hpp"
#include "core/text/read_options.hpp"
#include "core/text/run.hpp"

namespace sudoku {

/// Stage 5: holds the runs between two lines of prose, until it can be told which are the rows of
/// which grid. It passes the grids on, and holds only a bounded number of runs.
class Block {
 public:
  explicit Block(const ReadOptions& options) : options_(options) {}

  void add(Run run, Pairing& out);
  /// Records that a line has text that is not cells, for the next grid's notes.
  void skip(int line);
  void close(Pairing& out) { pass_on(false, out); }

  bool is_empty() const { return runs_.empty(); }
  bool has_skipped_text() const { return skipped_line_ != 0; }
  /// The first skipped line that no grid has a note of, or 0. It is then forgotten.
  int take_skipped_line();

 private:
  void pass_on(bool keep_tail, Pairing& out);
  void pass_on(Rows table, Pairing& out);

  ReadOptions options_;
  Runs runs_;
  int cell_count_ = 0;
  int skipped_line_ = 0;
};

/// Adds the note that text was skipped, from `line` on, unless that is 0 or the note is there.
void note_skipped_text(int line, Record& record);

}  // namespace sudoku
