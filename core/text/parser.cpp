#include "core/text/parser.hpp"

#include <utility>

#include "core/text/plain_line.hpp"

namespace sudoku {

bool TextParser::read_some(std::vector<Record>& out) {
  constexpr std::size_t kRecordsAtOnce = 16;
  if (rest_.size() > kMaxTextBytes) {
    out.emplace_back().refuse(
        ErrorCode::kTooLarge, {1, 1},
        "The text is larger than 16 MiB, the limit for one call. Use checkAll to stream it.");
    return false;
  }
  while (!rest_.empty() && out.size() < kRecordsAtOnce) {
    if (!take_plain_line(out)) rest_ = rest_.subspan(reader_.read_to_line_end(rest_, out));
  }
  if (rest_.empty()) reader_.finish(out);
  return !rest_.empty();
}

bool TextParser::take_plain_line(std::vector<Record>& out) {
  PlainLine line;
  PlainLine next;
  const Columns header = reader_.header();
  // The last grid is left to the Reader, as text after it would add a note.
  const bool is_plain = allows_plain_text_ && read_plain_line(rest_, header, line) &&
                        read_plain_line(rest_.subspan(line.length), header, next);
  if (!is_plain || reader_.has_skipped_text() || !reader_.settle(out)) return false;
  out.push_back(record_of(line, reader_.line_number()));
  if (line.has_other_words) note_skipped_text(reader_.line_number(), out.back());
  reader_.skip_lines(1);
  rest_ = rest_.subspan(line.length);
  return true;
}

Record read_single(Bytes text, const ReadOptions& options) {
  if (ClassicCells cells; options.allows_plain_text() && read_plain_grid(text, cells)) {
    return record_of(cells, {1, 1});
  }
  std::vector<Record> records;

  TextParser(text, options).read_some(records);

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
