#pragma once

#include <optional>

#include "core/text/reader/reader.hpp"

namespace sudoku::detail {

/// Reads a text that is all in memory, record by record, each with its notes.
class TextParser {
 public:
  /// The text must outlast it.
  TextParser(Bytes text, const ReadOptions& options);

  /// Nothing after the last record.
  std::optional<Record> next();
  /// In place of `next`. A second record makes the first unreadable.
  Record only_record();

 private:
  const Record* read();

  Bytes rest_;
  Reader reader_;
  bool has_zero_;
  bool is_finished_ = false;
  bool has_started_ = false;
  /// Text after the last record adds to its notes, so each waits for the next.
  std::optional<Record> waiting_;
};

/// The one record of a text. Several records, or any fault, make it unreadable.
Record read_single(Bytes text, const ReadOptions& options);

}  // namespace sudoku::detail
