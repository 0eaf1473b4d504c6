#include "core/text/forms/line_reader.hpp"

#include <algorithm>
#include <utility>

#include "core/text/forms/forms.hpp"
#include "core/text/forms/phrase.hpp"
#include "core/text/forms/sentences.hpp"
#include "core/text/records/read_options.hpp"

namespace sudoku::detail {

LineReading LineReader::read(const Line& line) {
  LineReading reading;
  if (const Divider divider = find_divider(line.text); divider != Divider::kNone) {
    above_.divider = std::max(above_.divider, divider);
    add_gap();
    return reading;
  }

  tokenize(line.text, tokens_);
  const int count = static_cast<int>(tokens_.size());
  bool has_brackets = false;
  for (int begin = 0, end = 0; end <= count; ++end) {
    const Token::Kind kind = end < count ? tokens_[end].kind : Token::Kind::kBoundary;
    if (kind == Token::Kind::kWord || kind == Token::Kind::kSeparator) continue;
    if (end > begin) {
      const bool follows_bracket = begin > 0 && tokens_[begin - 1].kind == Token::Kind::kOpen;
      read_phrase({.line = line,
                   .alphabet = alphabet_,
                   .tokens = std::span(tokens_).subspan(begin, end - begin),
                   .starts_line = begin == 0,
                   .ends_line = end == count,
                   .is_whole_list = follows_bracket && kind == Token::Kind::kClose},
                  reading);
    }
    if (end < count) follow_brackets(tokens_[end]);
    has_brackets = has_brackets || kind == Token::Kind::kOpen || kind == Token::Kind::kClose;
    reading.is_too_deep = reading.is_too_deep || above_.opened_lists > kMaxDepth;
    begin = end + 1;
  }
  if (!reading.rows.empty()) weigh_rows(tokens_, reading);
  if (reading.rows.empty() && !has_brackets) add_gap();
  return reading;
}

void LineReader::read_phrase(Phrase phrase, LineReading& reading) {
  // The 5 of "[[…], [5]]" is in the list of rows, though in no row's list.
  const bool is_among_rows = above_.list == 0 && above_.depth > 0 && above_.closed_lists == 1 &&
                             std::ranges::count_if(phrase.tokens, &Token::is_word) == 1;
  phrase.is_in_list = above_.list != 0 || is_among_rows;
  phrase.delimiter = find_delimiter(phrase.tokens, phrase.is_in_list);
  const std::size_t first = reading.rows.size();
  std::optional<int> prose_words;
  for (const RowForm form : row_forms()) {
    if (!prose_words) prose_words = form(phrase, reading.rows);
  }
  const std::span rows = std::span(reading.rows).subspan(first);
  reading.prose_words += *prose_words;
  if (prose_words > 0) {
    // A bracket that prose left open is no list.
    above_.list = above_.depth = above_.opened_lists = 0;
    above_.has_label = above_.has_label || rows.empty() || rows[0].is_named;
  }
  for (Row& row : rows) {
    row.list = is_among_rows && prose_words == 0 ? -1 : above_.list;
    // The end of a list of rows is the end of a grid.
    row.gap += above_.gap + (above_.has_label ? 1 : 0) + (above_.closed_lists > 1 ? 1 : 0);
    row.divider = above_.divider;
    above_ = {.list = above_.list, .depth = above_.depth};
  }
}

void LineReader::follow_brackets(const Token& token) {
  if (token.kind == Token::Kind::kOpen) {
    list_count_ = list_count_ % kMaxLineLength + 1;
    above_.depth = std::min(above_.depth + 1, kMaxDepth + 1);
    above_.opened_lists = std::min(above_.opened_lists + 1, kMaxDepth + 1);
    above_.list = list_count_;
  } else if (token.kind == Token::Kind::kClose) {
    above_.list = above_.opened_lists = 0;
    above_.depth = std::max(above_.depth - 1, 0);
    above_.closed_lists = std::min(above_.closed_lists + 1, 2);
  }
}

void LineReader::add_gap() {
  constexpr int kWidestGap = 9;
  above_.gap = std::min(above_.gap + 1, kWidestGap);
}

}  // namespace sudoku::detail
