#pragma once

#include <vector>

#include "core/alphabet.hpp"
#include "core/text/fields.hpp"
#include "core/text/headings.hpp"
#include "core/text/lines.hpp"
#include "core/text/run.hpp"

namespace sudoku {

struct ScannedLine {
  Runs runs;
  /// How many of its words are not cells.
  int prose_words = 0;
  bool has_comment = false;
  /// It is a row of a table of grids, but holds none.
  bool lacks_grid = false;
};

/// Stage 4: a line to the runs of cells in it. It remembers what earlier lines mean for the next
/// run: an open bracket, a gap, a rule or a header.
class Scanner {
 public:
  explicit Scanner(const Alphabet& alphabet) : alphabet_(alphabet) {}

  ScannedLine scan(const Line& line);
  /// Accounts for lines of whole grids that were read elsewhere.
  void skip_grids();

  bool is_in_list() const { return list_ != 0; }
  Columns header() const { return header_.columns; }

 private:
  void add_span(const Span& span, ScannedLine& scanned);
  void follow_brackets(const Token& token);
  void finish_runs(Text line, ScannedLine& scanned);

  Alphabet alphabet_;
  std::vector<Token> tokens_;
  Header header_;
  /// The innermost list, if it is still open.
  int list_ = 0;
  int list_count_ = 0;
  /// Since the last run.
  int closed_lists_ = 0;
  int gap_ = 0;
  bool has_label_ = false;
  Stroke rule_ = Stroke::kNone;
};

}  // namespace sudoku
