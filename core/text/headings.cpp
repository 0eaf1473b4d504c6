#include "core/text/headings.hpp"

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

bool is_whole_field(Tokens tokens, int index) {
  const auto ends_field = [](const Token* token) {
    return token == nullptr || token->kind == Token::Kind::kSeparator;
  };
  return ends_field(neighbour(tokens, index, -1)) && ends_field(neighbour(tokens, index, 1));
}

bool is_key(Tokens tokens, int index) {
  const Token* next = neighbour(tokens, index, 1);
  return next != nullptr && next->kind == Token::Kind::kBoundary && is_one_of(next->text[0], ":=");
}

std::optional<Columns> find_both_headings(Tokens tokens, bool (*counts)(Tokens, int)) {
  Heading first = Heading::kNone;
  for (int i = 0; i < std::ssize(tokens); ++i) {
    const Heading heading = tokens[i].is_word() ? heading_of(tokens[i].text) : Heading::kNone;
    if (heading == Heading::kNone || heading == first || !counts(tokens, i)) continue;
    if (first != Heading::kNone) return Columns{true, first == Heading::kSolution};
    first = heading;
  }
  return std::nullopt;
}

}  // namespace

std::optional<Columns> read_header(Tokens tokens) {
  return find_both_headings(tokens, is_whole_field);
}

std::optional<Columns> read_keys(Tokens tokens) { return find_both_headings(tokens, is_key); }

}  // namespace sudoku
