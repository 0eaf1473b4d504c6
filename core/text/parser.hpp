#pragma once

#include <vector>

#include "core/text/reader.hpp"

namespace sudoku {

/// Reads a text that is all in memory, a few records at a time. The text must outlast it.
class TextParser {
 public:
  TextParser(Bytes text, const ReadOptions& options)
      : rest_(text), reader_(options), allows_plain_text_(options.allows_plain_text()) {}

  /// Fills an empty `out` with the next few records. Returns false once the last is among them.
  bool read_some(std::vector<Record>& out);

 private:
  bool take_plain_line(std::vector<Record>& out);

  Bytes rest_;
  Reader reader_;
  bool allows_plain_text_;
};

/// The one record of a text. Several records, or any fault, make it unreadable.
Record read_single(Bytes text, const ReadOptions& options);

}  // namespace sudoku
