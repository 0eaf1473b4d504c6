#include "core/text/reader/any_grid.hpp"

#include "core/text/arrays/arrays.hpp"
#include "core/text/forms/comments.hpp"
#include "core/text/forms/line_reader.hpp"
#include "core/text/reader/parser.hpp"

namespace sudoku::detail {
namespace {

/// Reads a row as a line of text would be read. Where that would pass over anything, each character
/// is a cell, so that the error names the first one that is not.
std::optional<Row> split_any_row(const Line& line, const Alphabet& alphabet) {
  LineReading reading = LineReader(alphabet).read(line);
  Line without_comments = line;
  if (reading.rows.size() == 1 && reading.prose_words == 0 && !reading.has_skipped_numbers &&
      !Comments().strip(without_comments))
    return std::move(reading.rows[0]);
  Row row;
  for (const char32_t character : line.text) {
    if (character != ' ') row.cells.push_back(symbol_of(character));
  }
  return row;
}

}  // namespace

Record read_grid(GridView grid, const ReadOptions& options) {
  const auto* const text = std::get_if<std::string_view>(&grid.content());
  return text != nullptr ? read_single(as_bytes(*text), options)
                         : read_cells(grid, options, split_any_row);
}

}  // namespace sudoku::detail
