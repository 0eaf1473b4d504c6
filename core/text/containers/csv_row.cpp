#include "core/text/containers/csv_row.hpp"

#include <algorithm>

#include "core/model/simd.hpp"
#include "core/text/decoding/characters.hpp"

namespace sudoku::detail {

CsvRow::Status CsvRow::cut(const char* at, const Window& window, char delimiter) {
  const char* const limit = window.end();
  const auto ends_field = [byte = static_cast<std::uint8_t>(delimiter)](auto c) {
    return (c == byte) | (c == '\n') | (c == '\r');
  };
  begin = at;
  fields.clear();
  line_count = 1;
  if (at != limit && *at == kByteOrderMark[0] &&
      std::string_view(at, limit).starts_with(kByteOrderMark)) {
    at += kByteOrderMark.size();
  }
  for (;; ++at) {
    const char* start = at;
    while (start != limit && *start == ' ') ++start;
    if (start != limit && *start == '"') {
      Status status = Status::kUnfinished;
      at = cut_quoted(start, window, delimiter, status);
      if (at == nullptr) {
        end = find_next_line(begin, window);
        line_count = 1;
        return end == nullptr ? Status::kUnfinished : status;
      }
    } else {
      at = simd::find_if_likely_at<kClassicCells>(start, limit, ends_field);
      const char* last = at;
      while (last != start && last[-1] == ' ') --last;
      fields.push_back({.raw = {start, last}, .column = static_cast<int>(fields.size())});
    }
    if (at == limit || *at == '\n' || *at == '\r') break;
  }
  end = at != limit && *at == '\n' ? at + 1 : find_next_line(at, window);
  return end == nullptr ? Status::kUnfinished : Status::kWhole;
}

const char* CsvRow::cut_quoted(const char* quote, const Window& window, char delimiter,
                               Status& status) {
  const char* const limit = window.end();
  const int first_line = line_count;
  bool has_stray_quote = false;
  for (const char* at = quote + 1;; ++at) {
    at = simd::find_if_likely_at<kClassicCells>(
        at, limit, [](auto c) { return (c == '"') | (c == '\n') | (c == '\r'); });
    if (at == limit) break;
    if (*at != '"') {
      if (has_stray_quote) return status = Status::kOpenQuote, nullptr;
      line_count += *at == '\r' && at + 1 != limit && at[1] == '\n' ? 0 : 1;
      continue;
    }
    const char* next = at + 1;
    if (next != limit && *next == '"') {
      ++at;
      continue;
    }
    while (next != limit && *next == ' ') ++next;
    if (next == limit && !window.ends_text) return nullptr;
    if (next == limit || *next == delimiter || *next == '\n' || *next == '\r') {
      fields.push_back({.raw = {quote + 1, at},
                        .quoting = Quoting::kCsv,
                        .column = static_cast<int>(fields.size())});
      return next;
    }
    // This quote does not end the field. On the field's first line it is taken for text that should
    // have been doubled. On a later line it probably opens a field of another row.
    if (line_count != first_line) return status = Status::kOpenQuote, nullptr;
    has_stray_quote = true;
  }
  if (window.ends_text) status = Status::kOpenQuote;
  return nullptr;
}

bool CsvRow::is_blank() const {
  // A spreadsheet saves a blank line as its delimiters. Quotes, as in "","", are values.
  return std::ranges::all_of(fields, [](const Field& field) {
    return field.quoting == Quoting::kNone && (trimmed(field.raw).empty() || field.raw == "\x1a");
  });
}

}  // namespace sudoku::detail
