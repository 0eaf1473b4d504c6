#include "core/text/forms/r_wrapping.hpp"

#include <algorithm>
#include <utility>

#include "core/text/forms/tokens.hpp"

namespace sudoku::detail {
namespace {

/// The number in a label such as "C14" or "R2", which is what `strip_r_indexes` leaves, or -1.
int number_in(const Token& label, char32_t letter) {
  if (!label.text.starts_with(letter)) return -1;
  const Symbol number = symbol_of(label.text.substr(1));
  return number.is_number() ? number.usual_value() : -1;
}

}  // namespace

bool RWrapping::join(const Line& line, std::span<Row> rows) {
  const int number = std::exchange(next_row_, 0);
  if (rows.size() <= kMinSize || !rows[0].is_header) return false;
  std::vector<Token> tokens;
  tokenize(line.text, tokens);
  const auto label = std::ranges::find_if(tokens, &Token::is_word);
  if (label == tokens.end()) return false;
  const bool is_header = number_in(*label, 'C') == rows[0].width() + 1;
  const bool is_row = number > 0 && number < std::ssize(rows) && number_in(*label, 'R') == number;
  if (!is_header && !is_row) return false;

  const int index = is_header ? 0 : number;
  Row& row = rows[index];
  for (const Token& token : std::span(is_header ? label : label + 1, tokens.end())) {
    if (!token.is_word() || row.width() > kLongestRow) continue;
    Symbol cell = symbol_of(token.text.substr(is_header && token.length() > 1 ? 1 : 0));
    cell.before = Separator::kSpace;
    cell.place = line.place_of(token.offset);
    row.cells.push_back(cell);
  }
  next_row_ = index + 1;
  return true;
}

}  // namespace sudoku::detail
