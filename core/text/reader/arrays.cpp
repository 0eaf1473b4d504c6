#include "core/text/reader/arrays.hpp"

#include <algorithm>
#include <cstring>

#include "core/build.hpp"
#include "core/text/forms/comments.hpp"
#include "core/text/forms/line_reader.hpp"
#include "core/text/plain/plain_text.hpp"
#include "core/text/table/shape.hpp"
#include "core/text/table/zero_based.hpp"

namespace sudoku::detail {
namespace {

using Kind = Element::Kind;

Line line_of(Text text, const Alphabet& alphabet) {
  if (kIsSmallBuild) return {.text = std::u32string(text)};
  Line line;
  for (const char32_t character : text) {
    if (fold(character) != kInvisible) line.text.push_back(fold(character, alphabet));
  }
  return line;
}

Symbol cell_of(const Element& element, const Alphabet& alphabet) {
  switch (element.kind) {
    case Kind::kNothing:
      return {};
    case Kind::kInteger:
      return {.kind = Symbol::Kind::kValue, .code = element.number == -1 ? 0 : element.number};
    case Kind::kFraction:
      return {.kind = Symbol::Kind::kFraction};
    case Kind::kText:
      return symbol_of(trimmed(Text(line_of(element.text, alphabet).text)));
    default:
      return {.kind = Symbol::Kind::kWrongType};
  }
}

/// The one row that a line of text would be.
std::optional<Row> read_as_line(const Line& line, const Alphabet& alphabet) {
  LineReading reading = LineReader(alphabet).read(line);
  Line without_comments = line;
  const bool is_one_row = reading.rows.size() == 1 && reading.prose_words == 0 &&
                          !reading.has_skipped_numbers && !Comments().strip(without_comments);
  return is_one_row ? std::optional(std::move(reading.rows[0])) : std::nullopt;
}

/// A string is read as a line of text would be, unless each character is a cell, spaces too. Only
/// the small build can fail to read one.
std::optional<Row> row_of(Text text, bool has_cell_in_each_character, const Alphabet& alphabet) {
  while (!text.empty() && is_one_of(text.back(), "\r\n")) text.remove_suffix(1);
  const Line line = line_of(text, alphabet);
  if (!has_cell_in_each_character) {
    if (kIsSmallBuild) return split_plain_row(line.text, 0);
    if (std::optional<Row> row = read_as_line(line, alphabet)) return row;
  }
  Row row;
  for (const char32_t character : line.text) {
    const bool only_parts = character == ' ' && !has_cell_in_each_character;
    if (!only_parts) row.cells.push_back(symbol_of(character));
  }
  return row;
}

bool is_row(const Element& element) {
  return element.kind == Kind::kArray ||
         (element.kind == Kind::kText && element.text.size() >= kShortestRow &&
          (element.text.size() >= kMinSize || trimmed(element.text).size() >= kShortestRow) &&
          cell_of(element, {}).kind != Symbol::Kind::kEmptyMark);
}

/// Calls `visit` with each top-level element and the elements in it.
template <typename Visit>
void for_each_element(Elements elements, Visit visit) {
  while (!elements.empty()) {
    const int length = elements[0].kind == Kind::kArray ? elements[0].number : 0;
    visit(elements[0], elements.subspan(1, length));
    elements = elements.subspan(1 + length);
  }
}

Record read_elements(Elements elements, const ReadOptions& options) {
  Row flat;
  int row_count = 0;
  int longest_text = 0;
  for_each_element(elements, [&](const Element& element, Elements) {
    flat.cells.push_back(cell_of(element, options.alphabet));
    row_count += is_row(element) ? 1 : 0;
    longest_text = std::max(longest_text, static_cast<int>(element.text.size()));
  });
  Record record;
  if (elements.empty()) {
    record.refuse(ErrorCode::kEmptyInput, {}, "The array is empty.");
    return record;
  }
  // One odd element among cells is a bad cell, and among rows a bad row.
  if (2 * row_count < flat.width()) return read_whole_grid(flat, options);

  Rows rows;
  for_each_element(elements, [&](const Element& element, Elements cells) {
    const bool is_text = element.kind == Kind::kText;
    const bool is_compact =
        longest_text <= flat.width() + 1 && element.text.find(',') == Text::npos;
    std::optional<Row> row = is_text ? row_of(element.text, is_compact, options.alphabet) : Row{};
    if (kIsSmallBuild && !row) record = refuse_as_not_plain();
    rows.push_back(std::move(row).value_or(Row{}));
    for (const Element& cell : cells) rows.back().cells.push_back(cell_of(cell, options.alphabet));
    if (is_text || element.kind == Kind::kArray) return;
    record.refuse(ErrorCode::kWrongType, {}, "Row {gridRow} is neither an array nor a string.",
                  {static_cast<int>(rows.size())});
  });
  if (!record.error) record = read_rows(rows, options);
  // Where spaced rows make no grid, the Reader may part their cells in another way.
  if (kIsSmallBuild && record.error && longest_text > flat.width() + 1)
    return refuse_as_not_plain();
  return record;
}

}  // namespace

Record read_array(Elements elements, const ReadOptions& options) {
  const auto is_ascii = [](const Element& element) {
    return std::ranges::all_of(element.text, [](char32_t c) { return c < 0x80; });
  };
  if (kIsSmallBuild && !std::ranges::all_of(elements, is_ascii)) return refuse_as_not_plain();
  Record record = read_elements(elements, options);
  // A number is a value, whatever the alphabet, so only text can be meant otherwise.
  const auto has_zero = [](const Element& element) { return element.text.find('0') != Text::npos; };
  if (lacks_highest_value(record) && std::ranges::any_of(elements, has_zero))
    note_zero_based(record);
  return record;
}

Record read_grid_object(int size, BoxShape box, Elements cells, const ReadOptions& options) {
  Record record = read_array(cells, {.size = size, .alphabet = options.alphabet});
  if (record.grid.size != size) {
    record.refuse(ErrorCode::kSizeMismatch, {},
                  "The grid's size is {expected}, but its cells make {actual} rows.",
                  {size, record.grid.size});
  } else if (box && (!box.is_possible() || box.size() != size)) {
    record.refuse(ErrorCode::kSizeMismatch, {},
                  "Boxes of {actual} do not fit a {size}×{size} grid.",
                  {message("{}×{}", {box.rows, box.columns}), size, size});
  } else if (box) {
    record.box = box;
  }
  return record;
}

Record read_checked_values(std::span<const Value> values, const ReadOptions& options) {
  Record record;
  record.grid.size = size_for_cells(static_cast<int>(values.size()));
  std::memcpy(record.grid.values.data(), values.data(), values.size());
  if (options.alphabet) record.alphabet = options.alphabet;
  return record;
}

Record refuse_large_array() {
  Record record;
  record.refuse(ErrorCode::kCellCount, {}, "The array holds more than any grid does.");
  return record;
}

Record refuse_wrong_type() {
  Record record;
  record.refuse(ErrorCode::kWrongType, {},
                "A grid is text, an array, or an object with a whole size and an array of cells.");
  return record;
}

}  // namespace sudoku::detail
