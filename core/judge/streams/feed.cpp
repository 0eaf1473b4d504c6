#include "core/judge/streams/feed.hpp"

#include <cassert>
#include <utility>

#include "core/text/reader/any_grid.hpp"

namespace sudoku::detail {

Feed::Feed(const ReadOptions& options) : reader_(options), is_plain_(!options.fields.wants_title) {}

void Feed::add(Bytes bytes) {
  assert(!is_finished_ && !has_items());
  reader_.add(bytes);
  if (!is_plain_) titles_.add(bytes);
}

void Feed::add_item(GridView grid) {
  assert(!is_finished_ && !is_item_new_);
  item_ = read_grid(grid, options());
  if (options().fields.wants_title && !item_.title) {
    Titles titles;
    if (const auto* text = std::get_if<std::string_view>(&grid.content()))
      titles.add(as_bytes(*text));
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

Record* Feed::next_item_or_titled() {
  if (has_items()) return std::exchange(is_item_new_, false) ? &item_ : nullptr;
  Record* const record = reader_.next();
  if (record == nullptr) return nullptr;
  std::string title = titles_.find(*record);
  // The row of a data set has brought its own title. The reader reuses its record, so this is a
  // copy.
  item_ = *record;
  if (!item_.title) item_.title = std::move(title);
  return &item_;
}

}  // namespace sudoku::detail
