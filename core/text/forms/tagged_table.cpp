#include "core/text/forms/tagged_table.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "core/text/forms/phrase.hpp"
#include "core/text/forms/words.hpp"

namespace sudoku::detail {

char32_t LineCursor::take() {
  const char32_t character = peek();
  if (!is_done() && index_++ == lines_[0].text.size()) {
    lines_ = lines_.subspan(1);
    index_ = 0;
  }
  return character;
}

bool LineCursor::take(const char* lower_case_word) {
  if (is_done() || !has_at(lines_[0].text, index_, lower_case_word)) return false;
  index_ += std::strlen(lower_case_word);
  return true;
}

std::u32string LineCursor::take_letters() {
  std::u32string letters;
  while (is_letter(peek())) letters += take();
  return letters;
}

void LineCursor::skip_past(const char* lower_case_word) {
  while (!is_done() && !take(lower_case_word)) take();
}

void TaggedTable::start_cell(Place place, Separator before) {
  if (row_.cells.empty()) row_.start = place;
  row_.cells.push_back({.before = before, .place = place, .offset = row_.width()});
  texts_.emplace_back();
  is_in_cell_ = true;
}

void TaggedTable::add(char32_t character, Place place) {
  if (!is_in_cell_ || (is_space(character) && texts_.back().empty())) return;
  if (texts_.back().empty()) row_.cells.back().place = place;
  texts_.back() += character;
}

void TaggedTable::end_cell() { is_in_cell_ = false; }

void TaggedTable::end_row() {
  end_cell();
  if (row_.cells.empty()) return;
  Row row = std::exchange(row_, {});
  const std::vector<std::u32string> owned = std::exchange(texts_, {});
  std::vector<Text> texts;
  int filled = 0;
  int words = 0;
  for (Symbol& cell : row.cells) {
    const Text text = texts.emplace_back(trimmed(Text(owned[texts.size()])));
    const Symbol symbol = symbol_of(text);
    cell.kind = symbol.kind;
    cell.code = symbol.code;
    filled += text.empty() ? 0 : 1;
    words += is_one_cell(text) ? 0 : 1;
  }
  if (std::optional<Row> header = read_column_names(texts, row.start)) {
    rows_.push_back(std::move(*header));
    return;
  }
  // A name such as "R1" or "Row 1" labels its row.
  if (row.width() > kMinSize && texts[0].size() > 1 && is_letter(texts[0][0]) && words > 0 &&
      std::ranges::any_of(texts[0], is_digit)) {
    row.cells.erase(row.cells.begin());
    row.had_labels = true;
    --words;
    --filled;
  }
  if (words > 0 && words == filled && row.highest_value() == 0) {
    ++text_rows_;
  } else if (row.width() > 1 || filled > 0) {
    text_rows_ += 2 * words > row.width() ? 2 : 0;
    row.is_spaced = true;
    row.delimiter = Separator::kComma;
    rows_.push_back(std::move(row));
  }
}

void TaggedTable::add_divider() {
  row_.divider = row_.divider == Divider::kNone ? Divider::kLight : Divider::kHeavy;
}

Rows TaggedTable::finish() {
  end_row();
  if (text_rows_ >= std::ssize(rows_) || usual_width(rows_) < kShortestRow) return {};
  return std::move(rows_);
}

}  // namespace sudoku::detail
