#include "core/text/reader.hpp"

#include <algorithm>
#include <utility>

namespace sudoku {

void Reader::read(Bytes bytes, std::vector<Record>& out) {
  decoder_.decode(bytes, characters_);
  read_characters();
  pairing_.take(out, false);
}

std::size_t Reader::read_to_line_end(Bytes bytes, std::vector<Record>& out) {
  // Its characters and records are all held at once.
  constexpr std::size_t kMostBytes = 4096;
  bytes = bytes.first(std::min(bytes.size(), kMostBytes));
  const auto line_feed = std::ranges::find(bytes, '\n');
  if (line_feed != bytes.end()) bytes = {bytes.begin(), line_feed + 1};
  read(bytes, out);
  return bytes.size();
}

void Reader::finish(std::vector<Record>& out) {
  decoder_.finish(characters_);
  read_characters();
  read_line(lines_.line());
  block_.close(pairing_);
  if (pairing_.is_empty()) {
    Record record{.start = {std::max(block_.take_skipped_line(), 1), 1}};
    record.last_line = record.start.line;
    record.refuse(has_text_ ? ErrorCode::kNoGrid : ErrorCode::kEmptyInput, record.start,
                  has_text_ ? "No grid was found in the text." : "The input is empty.");
    pairing_.add(std::move(record), {});
  }
  pairing_.finish();
  if (Record* last = pairing_.last()) note_skipped_text(block_.take_skipped_line(), *last);
  pairing_.take(out, true);
}

bool Reader::settle(std::vector<Record>& out) {
  const bool is_between_lines = decoder_.is_at_ascii() && lines_.is_at_line_start();
  if (!is_between_lines || !block_.is_empty() || scanner_.is_in_list() || is_binary_) return false;
  pairing_.end_line();
  pairing_.take(out, true);
  return pairing_.is_flowing();
}

void Reader::read_characters() {
  for (const char32_t character : characters_) {
    if (!lines_.add(character)) continue;
    read_line(lines_.line());
    lines_.start_next();
  }
  characters_.clear();
}

void Reader::read_line(const Line& line) {
  if (line.fault != Line::Fault::kNone) {
    refuse_line(line);
    return;
  }
  has_text_ = has_text_ || line.text().find_first_not_of(U" \t") != Text::npos;
  ScannedLine scanned = scanner_.scan(line);
  if (usual_width(scanned.runs) >= kClassicSize) is_binary_ = false;
  if (scanned.lacks_grid) {
    refuse_line(line);
    return;
  }

  if (scanned.runs.empty() && scanned.prose_words > 0) block_.close(pairing_);
  if (scanned.prose_words > 0 || scanned.has_comment) block_.skip(line.number);
  const bool ends_with_grid = !scanned.runs.empty() && scanned.runs.back().is_whole_grid;
  for (Run& run : scanned.runs) block_.add(std::move(run), pairing_);
  if (ends_with_grid) block_.close(pairing_);
}

void Reader::refuse_line(const Line& line) {
  // A binary file is one fault, not one for each line feed that it happens to hold.
  if (is_binary_ && line.fault != Line::Fault::kNone) return;
  block_.close(pairing_);
  Record record{.start = {line.number, 1}, .last_line = line.number};
  const Place place{line.number, static_cast<int>(line.characters.size()) + 1};
  if (line.fault == Line::Fault::kBinary) {
    is_binary_ = pairing_.is_empty();
    record.refuse(ErrorCode::kBinary, place, "This is not text: it holds a control character.");
  } else if (line.fault == Line::Fault::kNone) {
    record.refuse(ErrorCode::kMissingGrid, record.start, "This row has no grid.");
  } else {
    record.refuse(ErrorCode::kTooLarge, place,
                  "The line is longer than 64 KiB, the limit for a record.");
  }
  pairing_.add(std::move(record), {});
}

}  // namespace sudoku
