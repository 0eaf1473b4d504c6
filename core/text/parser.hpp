#pragma once

#include <vector>

#include "core/text/reader.hpp"

namespace sudoku {

/// Reads a text that is all in memory, a few records at a time. The text must outlast it.
class TextParser {
 public:
  TextParser(Bytes text, const ReadOptions& options) : rest_(text), reader_(options) {}

  /// Appends the next records, if any are known yet. Returns false once the last is appended.
  bool read_some(std::vector<Record>& out);

 private:
  Bytes rest_;
  Reader reader_;
};

/// The one record of a text. Several records, or any fault, make it unreadable.
Record read_single(Bytes text, const ReadOptions& options);

}  // namespace sudoku
