#include "core/text/parser.hpp"

#include <algorithm>
#include <utility>

#include "core/text/plain_grid.hpp"

namespace sudoku {

bool TextParser::read_some(std::vector<Record>& out) {
  if (rest_.size() > kMaxTextBytes) {
    out.emplace_back().refuse(
        ErrorCode::kTooLarge, {1, 1},
        "The text is larger than 16 MiB, the limit for one call. Use checkAll to stream it.");
    return false;
  }
  const Bytes chunk = rest_.first(std::min(rest_.size(), Reader::kChunkBytes));
  rest_ = rest_.subspan(chunk.size());
  reader_.read(chunk, out);
  if (rest_.empty()) reader_.finish(out);
  return !rest_.empty();
}

Record read_single(Bytes text, const ReadOptions& options) {
  if (ClassicCells cells; options.allows_plain_text() && read_plain_grid(text, cells)) {
    return record_of(cells, 1);
  }
  std::vector<Record> records;
  TextParser parser(text, options);
  for (bool has_more = true; has_more && records.size() < 2;) has_more = parser.read_some(records);

  Record& first = records[0];
  if (records.size() > 1 && !first.error) {
    first.error = records[1].error;
    first.refuse(ErrorCode::kSeveralRecords, records[1].start,
                 "A second grid starts on line {}. Check one at a time, or use parse or checkAll.",
                 {records[1].start.line});
  }
  return std::move(first);
}

}  // namespace sudoku
