#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/text/containers/csv_row.hpp"
#include "core/text/records/read_options.hpp"

namespace sudoku::detail {

/// A line that could name the columns of a data set, and the lines under it that are not rows.
class CsvHeader {
 public:
  /// Reads a line as a header. Returns nothing if it plainly is not one.
  static std::optional<CsvHeader> of(std::string_view line, const FieldNames& wanted);

  /// Whether a row is to be skipped: a blank line, a comment, a repeat of the header, or a footer
  /// such as "(3 rows)".
  bool is_no_row(const CsvRow& row, bool follows_blank_line) const;
  /// Whether a row holds units or dashes, as may stand under the names.
  static bool is_units(const CsvRow& row);
  /// Whether the table ends before this row: at a code fence, or at the header of another table.
  bool ends_before(const CsvRow& row, const FieldNames& wanted) const;

  char delimiter = kNoDelimiter;
  std::vector<std::string> names;
  /// How many of its names are usual for a grid, or were asked for.
  int known_names = 0;
  bool names_puzzle = false;
  bool names_answer = false;
  /// It has a blank name or a `#` in front, as a title in a sheet or a comment would.
  bool could_be_title = false;
  bool could_be_sentence = false;
  /// It is the head of a Markdown table.
  bool is_framed = false;

 private:
  void add_name(std::string name, const FieldNames& wanted);
};

}  // namespace sudoku::detail
