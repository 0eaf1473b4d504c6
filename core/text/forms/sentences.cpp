#include "core/text/forms/sentences.hpp"

#include <algorithm>
#include <bit>

namespace sudoku::detail {
namespace {

using Tokens = std::span<const Token>;

/// The words before the first colon, equals sign or square bracket, or else a numbered name.
Tokens label_of(Tokens tokens) {
  const auto ends_label = [](const Token& token) {
    return !token.is_word() && is_one_of(token.text[0], ":=[");
  };
  const auto end = std::ranges::find_if(tokens, ends_label);
  if (end != tokens.end()) return {tokens.begin(), end};
  // Without punctuation, a label is a word and a number, as in "Column 1 has 5, 6, 1, …".
  const bool is_numbered = tokens.size() > 4 && tokens[2].length() <= 2 && tokens[4].is_word() &&
                           end_of_letters(tokens[4].text, 0) > 1;
  return tokens.first(is_numbered ? 3 : 0);
}

bool has_word(Tokens tokens, const char* words) {
  return std::ranges::any_of(tokens, [&](const Token& token) {
    const Text letters = token.text.substr(0, end_of_letters(token.text, 0));
    return !letters.empty() && is_among(letters, words);
  });
}

bool names_column_or_box(Tokens label) {
  constexpr int kMostWords = 5;
  // What follows a bracket is ignored, or the "rows" of "Box 1 (rows 1-3):" would make it a row.
  label = {label.begin(), std::ranges::find(label, Token::Kind::kOpen, &Token::kind)};
  if (std::ranges::count_if(label, &Token::is_word) > kMostWords ||
      has_word(label, "row rows r line answer solution")) {
    return false;
  }
  const auto is_short_name = [](const Token& word) {
    return word.length() == 2 && to_upper(word.text[0]) == 'C' && is_digit(word.text[1]);
  };
  return has_word(label, "col column box block subgrid sub square region quadrant nonet") ||
         (label.size() <= 3 && has_word(label, "center centre middle")) ||
         std::ranges::any_of(label, [&](const Token& word) {
           return word.text.ends_with(U"-left") || word.text.ends_with(U"-right") ||
                  word.text.ends_with(U"-middle") || word.text.ends_with(U"-center") ||
                  is_short_name(word);
         });
}

/// Clears the numbers around the rows or grids of a line: ids, labels, sizes and ratings.
void clear_bystanders(LineReading& reading) {
  bool has_grid = false;
  int short_rows = 0;
  for (const Row& row : reading.rows) {
    has_grid = has_grid || (row.width() > kLongestRow && (!row.is_spaced || row.list == 0));
    short_rows += row.width() >= kMinSize && row.width() < kLongRow && row.list != 0 ? 1 : 0;
  }
  const bool is_crowded = reading.rows.size() > 1 || reading.prose_words > 0;
  for (Row& row : reading.rows) {
    const bool is_framed = row.bars.size() >= 2 && reading.prose_words == 0;
    const bool may_continue = (row.list != 0 && row.is_spaced && !row.is_named) || is_framed;
    const bool is_tiny = is_crowded && row.width() < kShortestRow && !may_continue;
    const bool is_beside_grid = has_grid && short_rows < kShortestRow && row.width() < kLongRow;
    if (!row.is_whole_grid && (is_tiny || is_beside_grid)) {
      reading.has_skipped_numbers = reading.has_skipped_numbers || !row.cells.empty();
      clear(row);
    }
    row.is_whole_grid =
        row.is_whole_grid || (has_grid && row.width() >= kLongRow && !row.is_header);
  }
  remove_cleared(reading.rows);
}

/// Whether a row of letters may be only words: "bead" could be a row in letters, and "these three
/// boxes again" twenty cells of a 25×25.
bool could_be_words(const Row& row) {
  if (row.is_spaced || row.is_whole() || !std::ranges::all_of(row.cells, &Symbol::is_letter))
    return false;
  unsigned letters = 0;
  for (const Symbol& cell : row.cells)
    letters |= cell.usual_value() == 0 ? 0 : 1U << (cell.usual_value() - 10);
  const bool is_small_grid = size_for_cells(row.width()) >= std::popcount(letters);
  const bool is_one_word = strongest_separator(row.cells) == Separator::kNone;
  return !is_small_grid && (!is_one_word || row.width() < kShortestGrid);
}

/// A short label before a likely row leaves it a row, as in "Answer: 5 3 4 6 7 8 9 1 2". It is
/// doubtful in a sentence, and where it is a list of digits or some other number.
bool is_doubtful(const Row& row, Tokens tokens, int prose_words) {
  constexpr int kLongestLabel = 2;
  if (could_be_words(row)) return true;
  const bool is_small_grid = row.width() == kShortestGrid && row.highest_value() <= kMinSize;
  if (prose_words == 0 || row.width() >= kLongRow || is_small_grid) return false;
  const bool is_likely =
      row.width() == kClassicSize || (row.is_spaced && row.is_near(kClassicSize));
  if (!is_likely) return true;
  // "- Row 1: …" writes a row out. With a tick or a remark after it, it may only check one.
  if (const Tokens label = label_of(tokens);
      label.size() <= 6 && has_word(label, "row") && !label.empty() && !row.rises()) {
    const Token& last = tokens.back();
    const bool has_remark = last.offset > row.cells.back().offset + 1 && last.is_word();
    if (has_remark || (&label.back() + 1)->text[0] == ':') return has_remark;
  }
  if (prose_words > kLongestLabel) return true;
  const bool starts_line = row.cells[0].offset <= tokens[0].offset + tokens[0].length();
  const bool is_announced = has_word(label_of(tokens), "row r line answer solution puzzle grid");
  if (!starts_line && row.rises() && row.width() < kClassicSize && prose_words > 1) return true;
  return !starts_line && !is_announced && (row.rises() || !row.is_spaced);
}

}  // namespace

void weigh_rows(Tokens tokens, LineReading& reading) {
  clear_bystanders(reading);
  for (Row& row : reading.rows) {
    row.is_doubtful = !row.cells.empty() && is_doubtful(row, tokens, reading.prose_words);
    // "The answer is 1234341221434321" is no row of what stands above it.
    const auto is_filled = [](const Symbol& cell) { return cell.usual_value() != 0; };
    row.is_whole_grid =
        row.is_whole_grid ||
        (reading.prose_words > 0 && row.width() == kShortestGrid &&
         row.highest_value() <= kMinSize && std::ranges::all_of(row.cells, is_filled));
    row.is_alone = reading.rows.size() == 1 && reading.prose_words == 0 && row.list == 0;
  }
  reading.lists_column_or_box = reading.prose_words > 0 && names_column_or_box(label_of(tokens)) &&
                                std::ranges::none_of(reading.rows, &Row::is_whole);
}

}  // namespace sudoku::detail
