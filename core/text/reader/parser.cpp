#include "core/text/reader/parser.hpp"

#include <algorithm>
#include <utility>

#include "core/model/simd.hpp"
#include "core/text/forms/tuned_grid.hpp"
#include "core/text/table/zero_based.hpp"

namespace sudoku::detail {
namespace {

bool has_zero(Bytes text) {
  const auto* const begin = reinterpret_cast<const char*>(text.data());
  const char* const end = begin + text.size();
  return simd::find_if(begin, end, [](auto c) { return c == '0'; }) != end;
}

}  // namespace

TextParser::TextParser(Bytes text, const ReadOptions& options)
    : rest_(text), reader_(options), has_zero_(has_zero(text)) {}

std::optional<Record> TextParser::next() {
  if (!std::exchange(has_started_, true)) {
    if (rest_.size() > kMaxTextBytes) {
      Record record;
      record.refuse(
          ErrorCode::kTooLarge, {1, 1},
          "The text is larger than 16 MiB, the limit for one call. Check it as a stream.");
      return record;
    }
    waiting_ = *read();
  }
  std::optional<Record> record = std::exchange(waiting_, std::nullopt);
  if (!record) return record;
  if (const Record* following = read()) {
    waiting_ = *following;
  } else {
    if (record->skipped_line == 0) record->skipped_line = reader_.skipped_line();
    record->note_unread_link(reader_.unread_link_line());
  }
  const auto is_of_skipped_text = [](const Note& n) { return n.code == NoteCode::kSkippedText; };
  if (std::ranges::none_of(record->notes, is_of_skipped_text)) record->note_skipped_text();
  if (has_zero_ && lacks_highest_value(*record)) note_zero_based(*record);
  return record;
}

const Record* TextParser::read() {
  constexpr std::size_t kChunkBytes = 1 << 20;
  for (;;) {
    const Record* record = reader_.next();
    if (record != nullptr || is_finished_) return record;
    const Bytes chunk = rest_.first(std::min(rest_.size(), kChunkBytes));
    rest_ = rest_.subspan(chunk.size());
    reader_.add(chunk);
    is_finished_ = rest_.empty();
    if (is_finished_) reader_.finish();
  }
}

Record read_single(Bytes text, const ReadOptions& options) {
  if (ClassicCells cells; options.allows_plain_text() && read_plain_grid(text, cells)) {
    Record record{.grid = {kClassicSize}, .start = {1, 1}};
    std::ranges::copy(cells, record.grid.values.begin());
    if (has_zero(text) && lacks_highest_value(record)) note_zero_based(record);
    return record;
  }
  TextParser parser(text, options);
  return parser.only_record();
}

Record TextParser::only_record() {
  // What follows a fault is not read, however long it is.
  if (rest_.size() <= kMaxTextBytes) {
    has_started_ = true;
    waiting_ = *read();
    if (waiting_->error) return std::move(*waiting_);
  }
  Record first = *next();
  if (!waiting_) return first;
  first.error = waiting_->error;
  first.refuse(
      ErrorCode::kSeveralRecords, waiting_->start,
      "A second grid starts on line {first}. Check one at a time, or check them as a list.",
      {waiting_->start.line});
  return first;
}

}  // namespace sudoku::detail
