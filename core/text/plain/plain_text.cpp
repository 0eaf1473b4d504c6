#include "core/text/plain/plain_text.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "core/model/utf8.hpp"
#include "core/text/arrays/arrays.hpp"
#include "core/text/table/labels.hpp"
#include "core/text/table/marks.hpp"
#include "core/text/table/shape.hpp"
#include "core/text/table/zero_based.hpp"

namespace sudoku::detail {
namespace {

/// More than any grid needs, however it is spaced.
constexpr std::size_t kMostBytes = 8 << 10;
constexpr std::size_t kLongestNumber = 2;

/// A star is an empty cell to the whole reader only if it is not Markdown's emphasis.
bool is_cell(char32_t c) { return is_digit(c) || is_letter(c) || (is_empty_mark(c) && c != '*'); }

std::size_t end_of_word(Text line, std::size_t at) {
  while (at < line.size() && is_cell(line[at])) ++at;
  return at;
}

/// Whether the first row and column count up, and no value needs a grid that large.
bool could_be_labelled(Table rows) {
  const int size = static_cast<int>(rows.size());
  std::vector<Symbol> column;
  for (const Row& row : rows.subspan(1)) column.push_back(row.cells[0]);
  const bool has_bullets = size == kClassicSize + 1 && column[0].code == '-';
  return has_bullets || (is_sequence(column) && is_sequence(Symbols(rows[0].cells).subspan(1)) &&
                         highest_value(rows.subspan(1)) != size);
}

/// A line of 16 or 25 cells could be a 4×4 or a 5×5.
bool could_be_grids(Table rows, int asked_size) {
  const int small_size = size_for_cells(usual_width(rows));
  if (small_size == 0 || asked_size == usual_width(rows)) return false;
  return asked_size == small_size || highest_value(rows) <= kClassicSize;
}

/// Whether a row could be a fraction such as 0.732641, or in a small grid, a word.
bool could_be_prose(const Row& row, const Record& record, const ReadOptions& options) {
  const bool is_fraction = row.cells[0].code == '0' && row.cells[1].code == '.' &&
                           row.count(Symbol::Kind::kEmptyMark) == 1;
  const bool has_lower_case = std::ranges::any_of(
      row.cells, [](const Symbol& cell) { return cell.code >= 'a' && cell.code != 'x'; });
  return record.grid.size < kShortestGrid && (is_fraction || (has_lower_case && !options.alphabet));
}

/// Whether the whole reader would find the same fault, as it does in digits and dots that are
/// nearly a grid.
bool has_plain_fault(Text text, Table rows) {
  if (text.find_first_not_of(U"0123456789. \r\n") != Text::npos) return false;
  // The whole reader would ask whether wide spaces in several lines stand for empty cells.
  if (text.find('\n', text.find(U"  ")) < text.rfind(U"  ")) return false;
  const int width = usual_width(rows);
  if (rows.size() == 1)
    return text.find(' ') == Text::npos && rows[0].width() >= kShortestGrid &&
           rows[0].width() <= kClassicCells + 1;
  const auto is_near = [&](const Row& row) {
    return std::abs(row.width() - width) <= 1 && row.start.column == 1 &&
           row.count(Symbol::Kind::kNumber) == 0 &&
           strongest_separator(row.cells) == strongest_separator(rows[0].cells);
  };
  return width <= kClassicSize && std::ssize(rows) == width && rows.size() >= kMinSize &&
         std::ranges::all_of(rows, is_near) && rows.back().start.line == width;
}

/// kNone for a character that a plain row does not hold between its cells.
Separator plain_separator(char32_t character) {
  if (character == ' ') return Separator::kSpace;
  if (character == ',') return Separator::kComma;
  return character == '\t' ? Separator::kTab : Separator::kNone;
}

std::optional<Row> split_cells(Text line, int line_number, bool has_cell_in_each_word) {
  Row row;
  Separator before = Separator::kNone;
  for (std::size_t at = 0; at < line.size();) {
    if (!is_cell(line[at])) {
      const Separator separator = plain_separator(line[at++]);
      // Two delimiters in a row stand for an empty field.
      const bool ends_field =
          has_cell_in_each_word && row.width() > 0 && before <= Separator::kSpace;
      if (separator == Separator::kNone || (separator != Separator::kSpace && !ends_field))
        return std::nullopt;
      before = std::max(before, separator);
      continue;
    }
    const std::size_t length = has_cell_in_each_word ? end_of_word(line, at) - at : 1;
    if (row.width() == 0) before = Separator::kNone;
    if (row.width() == 1) row.delimiter = before;
    if (has_cell_in_each_word && row.width() > 0 && before != row.delimiter) return std::nullopt;
    Symbol cell = symbol_of(line.substr(at, length));
    if (length > 1 && cell.kind != Symbol::Kind::kNumber) return std::nullopt;
    cell.before = std::exchange(before, Separator::kNone);
    cell.place = {line_number, static_cast<int>(at) + 1};
    row.cells.push_back(cell);
    at += length;
  }
  if (before > Separator::kSpace) return std::nullopt;
  return row;
}

/// Reads cells with nothing, spaces, commas or tabs between them. Any other line gives nothing.
std::optional<Row> split_plain_row(Text line, int line_number) {
  std::size_t shortest = Text::npos;
  std::size_t longest = 0;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const std::size_t length = end_of_word(line, at) - at;
    if (length > 0) shortest = std::min(shortest, length);
    longest = std::max(longest, length);
    at += length;
  }
  // "12 7 . 16" has a cell in each word, and "53. .7. ..." in each character.
  const bool has_cell_in_each_word = shortest == 1 && longest <= kLongestNumber;
  if (longest != 0 && shortest != longest && !has_cell_in_each_word) return std::nullopt;

  std::optional<Row> row = split_cells(line, line_number, has_cell_in_each_word);
  if (!row || row->width() == 0) return row;
  row->start = row->cells[0].place;
  const bool has_several_grids =
      longest >= kShortestGrid && std::cmp_greater(row->width(), longest);
  const bool is_divider = line.find_first_not_of(U"-_, \t") == Text::npos;
  if (has_several_grids || is_divider || row->width() < kShortestRow) return std::nullopt;
  return row;
}

Record read_plain_text(std::string_view text, const ReadOptions& options) {
  if (text.size() > kMostBytes) return refuse_as_not_plain();
  const std::u32string characters = characters_of(text);
  Rows rows;
  int line_number = 0;
  for (Text rest = characters; !rest.empty();) {
    Text line = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    if (line.ends_with('\r')) line.remove_suffix(1);
    std::optional<Row> row = split_plain_row(line, ++line_number);
    if (!row) return refuse_as_not_plain();
    if (row->width() > 0) rows.push_back(std::move(*row));
  }
  if (rows.empty()) {
    Record record;
    record.refuse(ErrorCode::kEmptyInput, {1, 1}, "The input is empty.");
    return record;
  }

  const bool is_one_line = rows.size() == 1;
  if (is_one_line && size_for_marks(rows[0].width()) != 0) return refuse_as_not_plain();
  Record record = is_one_line ? read_whole_grid(rows[0], options) : read_rows(rows, options);
  if (record.error && !has_plain_fault(characters, rows)) return refuse_as_not_plain();
  // On one line, wide spaces could part the rows.
  const bool is_doubtful = is_one_line
                               ? trimmed(Text(characters)).find(U"  ") != Text::npos
                               : could_be_labelled(rows) || could_be_grids(rows, options.size);
  const auto is_prose = [&](const Row& row) { return could_be_prose(row, record, options); };
  if (is_doubtful || std::ranges::any_of(rows, is_prose)) return refuse_as_not_plain();
  if (characters.find('0') != Text::npos && lacks_highest_value(record)) note_zero_based(record);
  return record;
}

bool is_ascii(const Element& element) {
  if (const auto* row = std::get_if<std::vector<Element>>(&element.content))
    return std::ranges::all_of(*row, is_ascii);
  const auto* const text = std::get_if<std::string>(&element.content);
  return text == nullptr || std::ranges::all_of(*text, [](std::uint8_t c) { return c < 0x80; });
}

/// Whether an element is a row with gaps between its cells, such as "1 2 3 4".
bool has_spaced_row(const Array& array) {
  return std::ranges::any_of(array.elements, [&](const Element& element) {
    const auto* const text = std::get_if<std::string>(&element.content);
    return text != nullptr && text->size() > array.elements.size() + 1;
  });
}

bool has_marks_as_data(GridView grid) {
  const auto* const cells = std::get_if<const sudoku::Grid*>(&grid.content());
  const auto* const array = std::get_if<const Array*>(&grid.content());
  return (cells != nullptr && !(*cells)->marks.empty()) ||
         (array != nullptr && !(*array)->marks.empty());
}

Record read_plain_cells(GridView grid, const ReadOptions& options) {
  const auto split_row = [](const Line& line, const Alphabet&) {
    return split_plain_row(line.text, 0);
  };
  Record record = read_cells(grid, options, split_row);
  const auto* const array = std::get_if<const Array*>(&grid.content());
  if (array == nullptr) return record;
  // Where spaced rows make no grid, the whole reader may part their cells in another way.
  const bool is_doubtful = record.error && has_spaced_row(**array);
  return is_doubtful || !std::ranges::all_of((*array)->elements, is_ascii) ? refuse_as_not_plain()
                                                                           : record;
}

}  // namespace

Record read_plain(GridView grid, const ReadOptions& options) {
  const auto* const text = std::get_if<std::string_view>(&grid.content());
  Record record =
      text != nullptr ? read_plain_text(*text, options) : read_plain_cells(grid, options);
  // Marks and a player's entries in text, as in "12 u3 4", come with forms that are not plain.
  const bool has_written_marks = !record.marks.empty() && !has_marks_as_data(grid);
  return has_written_marks || record.puzzle ? refuse_as_not_plain() : record;
}

}  // namespace sudoku::detail
