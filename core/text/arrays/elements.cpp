#include "core/text/arrays/elements.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/model/utf8.hpp"
#include "core/text/table/shape.hpp"
#include "core/text/table/zero_based.hpp"

namespace sudoku::detail {
namespace {

/// No grid needs more elements and bytes of text together, however it is spaced.
constexpr std::size_t kMostWeight = 1 << 14;

const std::vector<Element>* list_in(const Element& element) {
  return std::get_if<std::vector<Element>>(&element.content);
}

/// It is empty for an element that is not text.
std::string_view text_in(const Element& element) {
  const auto* const text = std::get_if<std::string>(&element.content);
  return text != nullptr ? *text : std::string_view();
}

std::size_t weight_of(Elements elements) {
  std::size_t weight = elements.size();
  for (const Element& element : elements)
    weight += list_in(element) != nullptr ? weight_of(*list_in(element)) : text_in(element).size();
  return weight;
}

bool has_zero_in_text(const Element& element) {
  if (list_in(element) != nullptr) return std::ranges::any_of(*list_in(element), has_zero_in_text);
  return text_in(element).find('0') != std::string_view::npos;
}

Line line_of(std::string_view text, const Alphabet& alphabet) {
  Line line;
  while (!text.empty()) {
    const char32_t character = fold(take_character(text), alphabet);
    if (character != kInvisible) line.text.push_back(character);
  }
  return line;
}

Symbol cell_of(const Element& element, const Alphabet& alphabet) {
  if (std::holds_alternative<Element::Nothing>(element.content)) return {};
  if (const auto* const text = std::get_if<std::string>(&element.content))
    return symbol_of(trimmed(Text(line_of(*text, alphabet).text)));
  const auto* const number = std::get_if<double>(&element.content);
  if (number == nullptr) return {.kind = Symbol::Kind::kWrongType};
  if (*number != std::trunc(*number) || std::abs(*number) > std::numeric_limits<int>::max())
    return {.kind = Symbol::Kind::kFraction};
  return {.kind = Symbol::Kind::kValue, .code = *number == -1 ? 0 : static_cast<int>(*number)};
}

/// "534" and "5 3 " are rows, and " 5 " and "null" are cells.
bool is_row(const Element& element) {
  if (list_in(element) != nullptr) return true;
  const std::u32string text = characters_of(text_in(element));
  return (text.size() >= kMinSize || trimmed(Text(text)).size() >= kShortestRow) &&
         cell_of(element, {}).kind != Symbol::Kind::kEmptyMark;
}

/// In a compact row, such as "53  7    ", each character is a cell, a space too.
std::optional<Row> row_of(std::string_view text, bool is_compact, const Alphabet& alphabet,
                          RowSplitter split_row) {
  while (text.ends_with('\n') || text.ends_with('\r')) text.remove_suffix(1);
  const Line line = line_of(text, alphabet);
  if (!is_compact || text.find(',') != text.npos) return split_row(line, alphabet);
  Row row;
  for (const char32_t character : line.text) row.cells.push_back(symbol_of(character));
  return row;
}

Record read_as_rows(Elements elements, const ReadOptions& options, RowSplitter split_row) {
  const bool are_compact = std::ranges::all_of(elements, [&](const Element& element) {
    return characters_of(text_in(element)).size() <= elements.size() + 1;
  });
  Rows rows;
  for (const Element& element : elements) {
    if (const std::vector<Element>* const cells = list_in(element)) {
      Row& row = rows.emplace_back();
      for (const Element& cell : *cells) row.cells.push_back(cell_of(cell, options.alphabet));
    } else if (!std::holds_alternative<std::string>(element.content)) {
      return refusal(ErrorCode::kWrongType, "Row {gridRow} is neither an array nor a string.",
                     {static_cast<int>(rows.size()) + 1});
    } else if (auto row = row_of(text_in(element), are_compact, options.alphabet, split_row)) {
      rows.push_back(std::move(*row));
    } else {
      return refuse_as_not_plain();
    }
  }
  return read_rows(rows, options);
}

Record read_as_cells(Elements elements, const ReadOptions& options) {
  Row cells;
  for (const Element& element : elements) cells.cells.push_back(cell_of(element, options.alphabet));
  return read_whole_grid(cells, options);
}

}  // namespace

Record read_elements(Elements elements, const ReadOptions& options, RowSplitter split_row) {
  if (elements.empty()) return refusal(ErrorCode::kEmptyInput, "The array is empty.");
  if (weight_of(elements) > kMostWeight)
    return refusal(ErrorCode::kCellCount, "The array holds more than any grid does.");
  // One odd element among cells is a bad cell, and among rows a bad row.
  const bool are_rows = 2 * std::ranges::count_if(elements, is_row) >= std::ssize(elements);
  Record record =
      are_rows ? read_as_rows(elements, options, split_row) : read_as_cells(elements, options);
  // A number is a value, whatever the alphabet, so only a 0 in text can be meant otherwise.
  if (lacks_highest_value(record) && std::ranges::any_of(elements, has_zero_in_text))
    note_zero_based(record);
  return record;
}

}  // namespace sudoku::detail
