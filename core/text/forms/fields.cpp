// Cuts a phrase into words or fields.

#include <algorithm>
#include <array>

#include "core/text/forms/phrase.hpp"

namespace sudoku::detail {
namespace {

Separator without_weight(Separator separator) {
  return is_bar(separator) ? Separator::kBar : separator;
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

/// Whether the last of `fields` is a word in the midst of a sheet's cells, as in "5,3,ca 9,,7".
bool is_spoilt_cell(Words fields, const Phrase& phrase) {
  const auto is_short = [](const Token& token) { return token.length() <= 2; };
  const auto delimiters = std::ranges::count(phrase.tokens, phrase.delimiter, &Token::separator);
  return fields.size() > 1 && std::ssize(fields) <= delimiters && delimiters == kClassicSize - 1 &&
         std::ssize(phrase.tokens) <= 2 * kClassicSize + 1 && phrase.delimiter != Separator::kBar &&
         end_of_letters(fields.back().text, 0) > 1 &&
         std::ranges::all_of(fields.first(fields.size() - 1), is_short);
}

}  // namespace

Separator find_delimiter(std::span<const Token> tokens, bool is_in_list) {
  std::array<int, static_cast<int>(Separator::kSemicolon) + 1> counts{};
  const auto count_of = [&](Separator separator) -> int& {
    return counts[static_cast<int>(separator)];
  };
  // In code, tabs only indent.
  const Separator weakest = is_in_list ? Separator::kComma : Separator::kTab;
  for (const Token& token : tokens) {
    if (token.separator >= weakest) ++count_of(without_weight(token.separator));
  }
  if (2 * count_of(Separator::kComma) > count_of(Separator::kTab)) count_of(Separator::kTab) = 0;
  return static_cast<Separator>(std::ranges::max_element(counts) - counts.begin());
}

std::vector<Token> list_words(const Phrase& phrase) {
  std::vector<Token> words;
  words.reserve(phrase.tokens.size());
  Separator before = Separator::kNone;
  for (const Token& token : phrase.tokens) {
    if (token.is_word()) words.push_back({Token::Kind::kWord, before, token.offset, token.text});
    before = token.is_word() ? Separator::kNone : std::max(before, token.separator);
  }
  return words;
}

std::optional<std::vector<Token>> list_fields(const Phrase& phrase, Ends ends) {
  const Separator delimiter = phrase.delimiter;
  if (delimiter == Separator::kNone) return std::nullopt;
  std::vector<Token> words;
  words.reserve(phrase.tokens.size());
  Separator before = Separator::kNone;
  bool field_is_empty = ends == Ends::kFields && phrase.starts_line;
  bool field_has_word = false;
  const auto add = [&](int offset, Text text) {
    words.push_back({Token::Kind::kWord, before, offset, text});
    before = Separator::kNone;
  };
  for (const Token& token : phrase.tokens) {
    if (token.is_word()) {
      if (!field_has_word) {
        add(token.offset, token.text);
      } else if (is_spoilt_cell(words, phrase)) {
        words.back().text = {words.back().text.data(), token.text.data() + token.length()};
      } else if (!is_one_name(words.back().text, token.text, delimiter)) {
        return std::nullopt;
      }
      field_is_empty = false;
      field_has_word = true;
      continue;
    }
    if (ends_field(token, delimiter)) {
      if (field_is_empty) add(token.offset, {});
      field_is_empty =
          without_weight(token.separator) == delimiter || &token != &phrase.tokens.back();
      field_has_word = false;
    } else if (is_bar(token.separator)) {
      field_is_empty = false;
    }
    before = std::max(before, token.separator);
  }
  if (field_is_empty && ends == Ends::kFields && phrase.ends_line) {
    add(phrase.tokens.back().offset + 1, {});
  }
  return words;
}

}  // namespace sudoku::detail
