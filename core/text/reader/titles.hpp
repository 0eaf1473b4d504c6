#pragma once

#include "core/text/decoding/input.hpp"
#include "core/text/records/record.hpp"

namespace sudoku::detail {

/// Finds each grid's title: the name beside it, or else the line above it. It follows the reader
/// through a copy of the text, so that the reader's tuned paths can go on skipping titles unread.
class Titles {
 public:
  void add(Bytes bytes) { input_.add(bytes); }
  void finish() { input_.finish(); }

  /// The title of a record, or an empty string. Records must be passed in the order of the text.
  std::string find(const Record& record);

 private:
  Input input_;
  /// The last line of the record before.
  int taken_line_ = 0;
};

}  // namespace sudoku::detail
