#pragma once

#include "core/text/reader/reader.hpp"
#include "core/text/reader/titles.hpp"

namespace sudoku::detail {

/// The records of one source, which comes as chunks of text or as one grid at a time.
class Feed {
 public:
  explicit Feed(const ReadOptions& options);

  /// Call these three only once `next` has returned null.
  void add(Bytes bytes);
  /// It counts as a line. `text` is what it was read from, if anything.
  void add_item(Record item, Bytes text);
  void finish();

  /// The next record, or null if there is none until more is added. The caller may change it, and
  /// it lasts until the next call.
  Record* next() { return is_plain_ ? reader_.next() : next_with_more(); }

  const ReadOptions& options() const { return reader_.options(); }
  bool has_items() const { return item_count_ > 0; }
  /// Whether a null from `next` is the end.
  bool is_finished() const { return is_finished_; }

 private:
  Record* next_with_more();

  Reader reader_;
  Titles titles_;
  Record item_;
  int item_count_ = 0;
  bool is_item_new_ = false;
  /// Text, without titles.
  bool is_plain_;
  bool is_finished_ = false;
};

}  // namespace sudoku::detail
