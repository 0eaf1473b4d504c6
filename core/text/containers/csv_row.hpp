#pragma once

// The grammar of CSV: RFC 4180, with any delimiter and line ending, and spaces around quotes.

#include <cstdint>
#include <vector>

#include "core/text/decoding/input.hpp"
#include "core/text/syntax/field.hpp"

namespace sudoku::detail {

/// The delimiter of a file with one column.
inline constexpr char kNoDelimiter = '\n';

struct CsvRow {
  enum class Status : std::uint8_t {
    kWhole,
    /// The window ends before the row does.
    kUnfinished,
    /// A quote is not closed where a field could end. The row is then its first line alone.
    kOpenQuote,
  };

  /// Reads the row that starts at `at`. The fields are numbered from 0.
  Status cut(const char* at, const Window& window, char delimiter);

  bool is_blank() const;

  std::vector<Field> fields;
  /// Its first line, without the ending.
  std::string_view first_line() const { return {begin, find_line_end(begin, end)}; }
  const char* begin = nullptr;
  /// Points just past the row's line ending.
  const char* end = nullptr;
  int line_count = 0;

 private:
  /// Returns where the field ends, or null.
  const char* cut_quoted(const char* quote, const Window& window, char delimiter, Status& status);
};

}  // namespace sudoku::detail
