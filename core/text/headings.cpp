#include "core/text/headings.hpp"

#include <algorithm>

#include "core/text/words.hpp"

namespace sudoku {
namespace {

using Tokens = std::span<const Token>;

/// The nearest token in a direction that is not a space, or null at the end of the line.
const Token* neighbour(Tokens tokens, int index, int step) {
  for (index += step; index >= 0 && index < std::ssize(tokens); index += step) {
    const Separator separator = tokens[index].separator;
    if (separator != Separator::kSpace && separator != Separator::kWideSpace) return &tokens[index];
  }
  return nullptr;
}

bool is_separator(const Token* token) {
  return token == nullptr || token->kind == Token::Kind::kSeparator;
}

/// Whether a word is the last of a field of one or two.
bool names_field(Tokens tokens, int index) {
  const Token* before = neighbour(tokens, index, -1);
  if (before != nullptr && before->is_word())
    before = neighbour(tokens, static_cast<int>(before - tokens.data()), -1);
  return is_separator(before) && is_separator(neighbour(tokens, index, 1));
}

bool is_key(Tokens tokens, int index) {
  const Token* next = neighbour(tokens, index, 1);
  return next != nullptr && next->kind == Token::Kind::kBoundary && is_one_of(next->text[0], ":=");
}

/// Nothing if no word that counts is a heading. With one of each kind, there are pairs.
std::optional<Columns> find_headings(Tokens tokens, bool (*counts)(Tokens, int)) {
  Heading first = Heading::kNone;
  for (int i = 0; i < std::ssize(tokens); ++i) {
    const Heading heading = tokens[i].is_word() ? heading_of(tokens[i].text) : Heading::kNone;
    if (heading == Heading::kNone || heading == first || !counts(tokens, i)) continue;
    if (first != Heading::kNone) return Columns{true, first == Heading::kSolution};
    first = heading;
  }
  return first == Heading::kNone ? std::nullopt : std::optional(Columns{});
}

}  // namespace

bool Header::has_same_fields(Text line) const {
  // A spreadsheet saves a blank line as its delimiters.
  const bool is_blank = line.find_first_not_of(U",;\t ") == Text::npos;
  return delimiter_count != 0 && !is_blank &&
         std::ranges::count(line, delimiter) == delimiter_count && !line.starts_with(U"# ");
}

std::optional<Header> read_header(Text line, Tokens tokens) {
  const std::size_t first = line.find_first_of(U",;\t");
  const std::optional<Columns> columns = find_headings(tokens, names_field);
  // A sentence has a space after its comma.
  if (!columns || first >= line.size() - 1 || line[first + 1] == ' ') {
    return columns && columns->has_pairs ? std::optional(Header{*columns}) : std::nullopt;
  }
  return Header{*columns, line[first], static_cast<int>(std::ranges::count(line, line[first]))};
}

std::optional<Columns> read_keys(Tokens tokens) {
  std::optional<Columns> columns = find_headings(tokens, is_key);
  if (!columns || !columns->has_pairs) return std::nullopt;
  // Only data promises a grid for each key: "Question: …" may be words.
  columns->has_pairs = columns->may_repeat = tokens[0].kind == Token::Kind::kOpen;
  return columns;
}

}  // namespace sudoku
