#include "core/text/fields.hpp"

#include <algorithm>
#include <array>

namespace sudoku {
namespace {

Separator without_weight(Separator separator) {
  return separator == Separator::kHeavyBar ? Separator::kBar : separator;
}

bool ends_field(const Token& token, Separator delimiter) {
  // Semicolons end the rows of a comma-separated grid.
  const bool ends_row = delimiter == Separator::kComma && token.separator == Separator::kSemicolon;
  return ends_row || (!token.is_word() && without_weight(token.separator) == delimiter);
}

/// In a table, "Row 1" is one field, and its number is no cell.
bool is_one_name(Text first, Text second, Separator delimiter) {
  const bool is_table = delimiter == Separator::kBar || delimiter == Separator::kTab;
  return is_table && first.size() > 2 && is_lower(first[1]) && is_lower(first[2]) &&
         is_upper(first[0]) && second.size() <= 2;
}

bool has_one_word_a_field(const Span& span, Separator delimiter) {
  const Token* first = nullptr;
  for (const Token& token : span.tokens) {
    if (ends_field(token, delimiter)) first = nullptr;
    if (!token.is_word()) continue;
    if (first == nullptr) {
      first = &token;
    } else if (!is_one_name(first->text, token.text, delimiter)) {
      return false;
    }
  }
  return delimiter != Separator::kNone;
}

}  // namespace

Separator find_delimiter(const Span& span) {
  std::array<int, static_cast<int>(Separator::kSemicolon) + 1> counts{};
  for (const Token& token : span.tokens) {
    // In code, tabs only indent.
    const Separator weakest = span.is_in_list ? Separator::kComma : Separator::kTab;
    if (token.separator >= weakest) ++counts[static_cast<int>(without_weight(token.separator))];
  }
  const auto count_of = [&](Separator separator) { return counts[static_cast<int>(separator)]; };
  if (2 * count_of(Separator::kComma) > count_of(Separator::kTab)) {
    counts[static_cast<int>(Separator::kTab)] = 0;
  }
  return static_cast<Separator>(std::ranges::max_element(counts) - counts.begin());
}

std::vector<Token> list_words(const Span& span, Separator delimiter) {
  const bool has_fields = has_one_word_a_field(span, delimiter);
  // The bars at the ends of a table's row, and the comma that ends a line of code, open no field.
  const bool has_end_fields = has_fields && delimiter != Separator::kBar && !span.is_in_list;

  std::vector<Token> words;
  Separator before = Separator::kNone;
  bool field_is_empty = has_end_fields && span.starts_line;
  bool field_has_word = false;
  const auto add = [&](int column, Text text) {
    words.push_back({Token::Kind::kWord, before, column, text});
    before = Separator::kNone;
  };
  for (const Token& token : span.tokens) {
    if (token.is_word()) {
      if (!has_fields || !field_has_word) add(token.column, token.text);
      field_is_empty = false;
      field_has_word = true;
      continue;
    }
    if (has_fields && ends_field(token, delimiter)) {
      if (field_is_empty) add(token.column, {});
      field_is_empty =
          without_weight(token.separator) == delimiter || &token != &span.tokens.back();
      field_has_word = false;
    } else if (without_weight(token.separator) == Separator::kBar) {
      field_is_empty = false;
    }
    before = std::max(before, token.separator);
  }
  if (field_is_empty && has_end_fields && span.ends_line) add(span.tokens.back().column + 1, {});
  return words;
}

}  // namespace sudoku
