// A sheet, with a field for each cell between commas, semicolons or tabs:
//
//   5,3,,,7,,,,

#include <algorithm>

#include "core/text/forms/forms.hpp"
#include "core/text/forms/phrase.hpp"
#include "core/text/table/labels.hpp"

namespace sudoku::detail {
namespace {

bool is_field_end(char32_t c) { return is_one_of(c, ",;\t\" "); }

/// Whether fields are a header for an id and every cell of a grid, such as `id,r1c1,r1c2,…`.
bool names_each_cell(Words fields) {
  const auto is_name = [](const Token& field) {
    return field.length() > 1 && is_letter(field.text[0]) &&
           symbol_of(field.text).kind == Symbol::Kind::kWord;
  };
  // pandas names the columns 0, 1, 2 and so on.
  const auto is_index = [&](const Token& field) {
    return symbol_of(field.text).usual_value() == &field - &fields[1];
  };
  return size_for_cells(static_cast<int>(fields.size()) - 1) > 5 &&
         (std::ranges::all_of(fields.subspan(1), is_name) ||
          std::ranges::all_of(fields.subspan(1), is_index));
}

/// Whether fields are a header that numbers every cell of a grid, from 0 or from 1.
bool numbers_each_cell(Words fields) {
  if (size_for_cells(static_cast<int>(fields.size())) <= 5) return false;
  const int first = symbol_of(fields[0].text).usual_value();
  return first <= 1 && std::ranges::all_of(fields, [&](const Token& field) {
           return symbol_of(field.text).usual_value() == first + (&field - fields.data());
         });
}

void pad(std::span<Row> rows) {
  const bool is_indented =
      std::ranges::all_of(rows, [](const Row& row) { return row.cells[0].is_blank(); });
  const auto has_empty_field = [&](const Row& row) {
    // A tab at the end of a line may be an accident.
    const bool ends_blank = row.cells.back().is_blank();
    return row.count(Symbol::Kind::kBlank) > (ends_blank ? 1 : 0) + (is_indented ? 1 : 0);
  };
  if (std::ranges::none_of(rows, has_empty_field)) return;
  // The last column may be empty throughout, but only the usual size is assumed for that.
  const int widest = std::ranges::max_element(rows, {}, &Row::width)->width();
  const int width = std::max(widest, rows.size() == kClassicSize ? kClassicSize : 0);
  const bool has_long_row =
      width > std::ssize(rows) && std::ranges::count(rows, width, &Row::width) == 1;
  if (width > kLongestRow || (has_long_row && rows.size() == kClassicSize)) return;
  for (Row& row : rows) {
    row.was_padded = row.width() < width;
    row.cells.resize(width, {.before = Separator::kTab, .place = row.start});
  }
}

/// Whether the first fields of lines that are one too long for a grid can only be ids.
bool start_with_ids(Table rows) {
  const int size = size_for_cells(rows[0].width() - 1);
  const auto is_no_cell = [&](const Row& row) {
    return row.is_header || row.cells[0].kind == Symbol::Kind::kWord ||
           row.cells[0].usual_value() > size;
  };
  std::vector<Symbol> firsts;
  for (const Row& row : rows) firsts.push_back(row.cells[0]);
  return std::ranges::any_of(rows, is_no_cell) || (rows.size() > 1 && is_sequence(firsts));
}

}  // namespace

/// Makes one bad cell of `#N/A` or `#DIV/0!`, which would otherwise start a comment.
void mark_error_values(Line& line) {
  for (std::size_t i = 0; i < line.text.size(); ++i) {
    if (!is_one_of(line.text[i], "#nN") || !is_field_end(line.at(i - 1))) continue;
    for (const std::string_view value :
         {"#n/a", "n/a", "#div/0!", "#name?", "#null!", "#num!", "#ref!", "#value!"}) {
      const std::size_t end = i + value.size();
      const bool is_in_sheet =
          is_one_of(line.at(i - 1), ",;\t\"") || is_one_of(line.at(end), ",;\t");
      if (has_at(line.text, i, value.data()) && is_field_end(line.at(end)) && is_in_sheet) {
        line.replace(i, end, kErrorValueMark);
      }
    }
  }
}

std::optional<int> read_delimited(const Phrase& phrase, Rows& rows) {
  if (phrase.delimiter == Separator::kBar) return std::nullopt;
  const std::optional<std::vector<Token>> fields = list_fields(phrase, Ends::kFields);
  if (!fields) return std::nullopt;
  if (numbers_each_cell(*fields)) return static_cast<int>(fields->size());
  if (names_each_cell(*fields)) {
    rows.push_back({.cells = std::vector<Symbol>(fields->size()),
                    .start = phrase.line.place_of(0),
                    .delimiter = phrase.delimiter,
                    .is_spaced = true,
                    .is_header = true});
    return 0;
  }
  const RowHabits habits{.has_word_for_each_cell = phrase.delimiter == Separator::kTab};
  return read_row(*fields, phrase, habits, rows);
}

/// Restores the trailing tabs that a paste from a spreadsheet drops.
void pad_tabbed_rows(Rows& rows) {
  // A row with only its first cell filled has lost all its tabs, and so shows no delimiter.
  const auto is_tabbed = [](const Row& row) {
    return row.delimiter == Separator::kTab ||
           (row.delimiter == Separator::kNone && row.width() <= 2);
  };
  // Two digits without a tab were read as two cells, where a sheet means one number.
  const auto is_split_number = [](const Row& row) {
    return row.delimiter == Separator::kNone && row.width() == 2;
  };
  for (auto begin = rows.begin();
       (begin = std::find_if(begin, rows.end(), is_tabbed)) != rows.end();) {
    const auto end = std::find_if_not(begin, rows.end(), is_tabbed);
    if (std::none_of(begin, end, is_split_number)) pad({begin, end});
    begin = end;
  }
}

/// Where a line is an id and then a field for each cell of a grid, removes the id.
void remove_id_column(Rows& rows) {
  for (auto begin = rows.begin(), end = begin; begin != rows.end(); begin = end) {
    const int width = begin->width();
    const int size = size_for_cells(width - 1);
    // A line with a field too few or too many does not end the sheet.
    end = std::find_if(begin + 1, rows.end(), [&](const Row& row) {
      return size == 0 || !row.is_near(width) || !row.is_spaced;
    });
    if (size <= 5 || !begin->is_spaced || begin->list != 0) continue;
    if (!start_with_ids({begin, end})) continue;
    for (Row& row : std::span(begin, end)) {
      row.cells.erase(row.cells.begin());
      row.had_labels = true;
    }
  }
}

}  // namespace sudoku::detail
