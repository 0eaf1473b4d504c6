#pragma once

#include "core/text/reader/reader.hpp"
#include "core/text/reader/titles.hpp"
#include "sudoku/grid.hpp"

namespace sudoku::detail {

/// The records of one source, which comes as chunks of text or as one grid at a time.
class Feed {
 public:
  explicit Feed(const ReadOptions& options);

  /// Call `add`, `add_item` and `finish` only once `next` has returned null.
  void add(Bytes bytes);
  /// Each item counts as a line.
  void add_item(GridView grid);
  void finish();

  /// The next record, or null if there is none until more is added. The caller may change it, and
  /// it lasts until the next call.
  Record* next() { return is_plain_ ? reader_.next() : next_item_or_titled(); }

  const ReadOptions& options() const { return reader_.options(); }
  bool has_items() const { return item_count_ > 0; }
  /// Whether a null from `next` is the end.
  bool is_finished() const { return is_finished_; }

 private:
  Record* next_item_or_titled();

  Reader reader_;
  Titles titles_;
  Record item_;
  int item_count_ = 0;
  bool is_item_new_ = false;
  /// The source is text and no titles are wanted, so the reader's records need nothing added.
  bool is_plain_;
  bool is_finished_ = false;
};

}  // namespace sudoku::detail
