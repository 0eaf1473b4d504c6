#include "core/text/containers/line_facts.hpp"

#include <algorithm>

#include "core/text/decoding/characters.hpp"
#include "core/text/syntax/names.hpp"
#include "core/text/table/row.hpp"

namespace sudoku::detail {
namespace {

constexpr bool is_cell(char c) { return is_digit(c) || is_empty_mark(c); }

std::string_view without_quotes(std::string_view text) {
  const std::size_t first = text.find_first_not_of(" \t\"',");
  if (first == text.npos) return {};
  return text.substr(first, text.find_last_not_of(" \t\"',") + 1 - first);
}

/// Where the first word that is as long as a grid starts, or npos. Before a 9×9, a word as long as
/// a 4×4 does not count, since it may be the start of the puzzle.
std::size_t find_long_word(std::string_view line) {
  std::size_t small_grid = line.npos;
  std::size_t length = 0;
  for (std::size_t i = 0; i < line.size(); ++i) {
    length = is_cell(line[i]) ? length + 1 : 0;
    const bool ends_word = i + 1 == line.size() || !is_cell(line[i + 1]);
    if (!ends_word) continue;
    const std::size_t least = small_grid == line.npos ? kLongRow : kClassicCells;
    if (length >= least) return i + 1 - length;
    if (length == kShortestGrid) small_grid = std::min(small_grid, i + 1 - length);
  }
  return small_grid;
}

bool is_short(std::string_view text) {
  const bool is_date = text.size() == 10 && !is_digit(text[text[2] == '.' ? 5 : 7]) &&
                       std::ranges::count_if(text, is_digit) == 8;
  const bool is_labels = text.starts_with("1 2 3 4") || text.starts_with("0 1 2 3");
  return text.size() < kLongRow && std::ranges::any_of(text, is_digit) && !is_date && !is_labels &&
         std::ranges::all_of(text, [](char c) { return is_cell(c) || c == ' '; });
}

/// Whether the fields are those of a row of data, and not a header or a sentence.
bool is_row_of_fields(std::string_view line) {
  bool has_number_or_gap = false;
  bool has_value = false;
  for (std::size_t begin = 0, end = 0; begin <= line.size(); begin = end + 1) {
    end = std::find_if(line.begin() + begin, line.end(), is_delimiter) - line.begin();
    const std::string_view field = without_quotes(line.substr(begin, end - begin));
    if (begin == 0 && field.find(' ') != field.npos) return false;
    has_value = has_value || !field.empty();
    has_number_or_gap =
        has_number_or_gap || is_missing(field) || std::ranges::all_of(field, is_cell);
  }
  // A long line with a delimiter every two or three characters is column labels or cells, not data.
  const bool is_cells = line.size() > kShortestGrid &&
                        3 * std::ranges::count_if(line, is_delimiter) >= std::ssize(line);
  return has_number_or_gap && has_value && !is_cells;
}

/// Whether a text ends in a field as long as a grid, of digits and marks that no form knows.
bool has_odd_puzzle(std::string_view text) {
  text.remove_prefix(text.find_last_of(",;\t") + 1);
  const auto is_usual = [](char c) { return is_letter(c) || c == '0' || c == '.' || c == '|'; };
  return text.size() >= kClassicCells - kClassicSize &&
         std::ranges::count_if(text, is_digit) >= kClassicSize &&
         std::ranges::none_of(text, is_usual);
}

void read_keys(std::string_view line, LineFacts& facts) {
  Meaning::Role first = Meaning::Role::kNone;
  for (std::size_t i = line.find_first_of(":="); i != line.npos;
       i = line.find_first_of(":=", i + 1)) {
    const std::size_t end = line.substr(0, i).find_last_not_of(" \"'") + 1;
    std::size_t begin = end;
    while (begin > 0 && (is_letter(line[begin - 1]) || line[begin - 1] == '_')) --begin;
    const Meaning meaning = meaning_of(line.substr(begin, end - begin));
    if (!meaning.names_a_grid() || meaning.role == first) continue;
    if (first != Meaning::Role::kNone) {
      facts.has_both_keys = true;
      facts.has_answer_first = first == Meaning::Role::kAnswer;
      facts.is_code = line.find_first_of("[{") < line.find_first_of(':');
      return;
    }
    first = meaning.role;
  }
}

}  // namespace

std::string_view find_stub(std::string_view before) {
  const std::size_t end = before.find_last_not_of(" \"") + 1;
  const bool has_delimiter = end > 0 && is_delimiter(before[end - 1]);
  std::string_view field = before.substr(0, has_delimiter ? end - 1 : before.size());
  if (has_odd_puzzle(field)) return kOddPuzzle;
  field = field.substr(0, field.find_last_not_of(" \"") + 1);
  std::size_t begin = field.size();
  while (begin > 0 && !is_delimiter(field[begin - 1]) && !is_one_of(field[begin - 1], " \""))
    --begin;
  field.remove_prefix(begin);
  // A tab before a grid only indents it.
  if (field.empty()) return has_delimiter && before[end - 1] != '\t' ? " " : "";
  if (has_delimiter && is_missing(field)) return " ";
  return std::ranges::all_of(field, is_cell) ? field : "";
}

LineFacts find_facts(std::string_view line, int number) {
  LineFacts facts{.line = number,
                  .delimiters = static_cast<int>(std::ranges::count_if(line, is_delimiter))};
  const std::string_view text = without_quotes(line);
  if (line.size() > 2 * kShortestGrid) read_keys(line, facts);
  if (const std::size_t start = find_long_word(line); start != line.npos) {
    facts.stub = find_stub(line.substr(0, start));
    const std::size_t last = line.substr(0, start).find_last_not_of(" \"");
    facts.is_stub_a_field = last != line.npos && is_delimiter(line[last]);
  } else if (is_missing(text) && !text.empty()) {
    facts.kind = LineFacts::Kind::kMissing;
  } else if (is_short(text)) {
    facts.kind = LineFacts::Kind::kShort;
    facts.stub = text;
  } else if (facts.delimiters > 0 && !text.starts_with("# ") && !text.starts_with("//") &&
             is_row_of_fields(line)) {
    facts.kind = LineFacts::Kind::kFields;
  }
  return facts;
}

}  // namespace sudoku::detail
