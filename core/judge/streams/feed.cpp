#include "core/judge/streams/feed.hpp"

#include <utility>

namespace sudoku::detail {

Feed::Feed(const ReadOptions& options) : reader_(options), is_plain_(!options.fields.wants_title) {}

void Feed::add(Bytes bytes) {
  reader_.add(bytes);
  if (!is_plain_) titles_.add(bytes);
}

void Feed::add_item(Record item, Bytes text) {
  item_ = std::move(item);
  if (options().fields.wants_title && !item_.title) {
    Titles titles;
    titles.add(text);
    titles.finish();
    item_.title = titles.find(item_);
  }
  item_.start = {++item_count_, 1};
  item_.is_item = is_item_new_ = true;
  is_plain_ = false;
}

void Feed::finish() {
  reader_.finish();
  titles_.finish();
  is_finished_ = true;
}

Record* Feed::next_with_more() {
  if (has_items()) return std::exchange(is_item_new_, false) ? &item_ : nullptr;
  Record* const record = reader_.next();
  if (record == nullptr) return nullptr;
  std::string title = titles_.find(*record);
  // The row of a data set has brought its own. The reader reuses its record, so this is a copy.
  item_ = *record;
  if (!item_.title) item_.title = std::move(title);
  return &item_;
}

}  // namespace sudoku::detail
