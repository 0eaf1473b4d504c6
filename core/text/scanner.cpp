#include "core/text/scanner.hpp"

#include <algorithm>
#include <utility>

#include "core/text/read_options.hpp"
#include "core/text/spans.hpp"

namespace sudoku {
namespace {

constexpr int kWidestGap = 9;

/// Whether a line can only be part of a frame. One of dashes alone may be a row of empty cells.
Stroke find_rule(Text line) {
  int strokes = 0;
  int dashes = 0;
  int underscores = 0;
  int corners = 0;
  bool is_heavy = false;
  for (const char32_t c : line) {
    if (c == kStroke || c == kHeavyStroke || is_one_of(c, "+=~")) {
      ++strokes;
      is_heavy = is_heavy || c == kHeavyStroke || c == '=';
    } else if (c == '-') {
      ++dashes;
    } else if (is_one_of(c, ".:'*/\\")) {
      ++corners;
    } else if (c == '_') {
      ++underscores;
    } else if (!is_bar(c) && !is_one_of(c, " \t")) {
      return Stroke::kNone;
    }
  }
  const bool is_longer_than_a_row = std::max(dashes, underscores) > kLongestRow && corners == 0;
  if (strokes == 0 && !is_longer_than_a_row && (corners == 0 || dashes <= corners))
    return Stroke::kNone;
  return is_heavy ? Stroke::kHeavy : Stroke::kLight;
}

/// Clears the numbers around the rows or grids of a line: ids, labels, sizes and ratings.
void clear_bystanders(ScannedLine& scanned) {
  bool has_grid = false;
  int short_rows = 0;
  for (const Run& run : scanned.runs) {
    has_grid = has_grid || (run.width() > kLongestRow && (!run.is_spaced || run.list == 0));
    short_rows += run.width() >= kMinSize && run.width() < kLongRun && run.list != 0 ? 1 : 0;
  }
  const bool is_crowded = scanned.runs.size() > 1 || scanned.prose_words > 0;
  for (Run& run : scanned.runs) {
    const bool is_framed = run.bars.size() >= 2 && scanned.prose_words == 0;
    const bool may_continue = (run.list != 0 && run.is_spaced && !run.is_named) || is_framed;
    const bool is_tiny = is_crowded && run.width() < kShortestRow && !may_continue;
    const bool is_beside_grid =
        has_grid && short_rows < kShortestRow && !run.is_whole_grid && run.width() < kLongRun;
    run.is_whole_grid = run.is_whole_grid || (has_grid && run.width() >= kLongRun);
    if (!is_tiny && !is_beside_grid) continue;
    scanned.has_comment = scanned.has_comment || !run.cells.empty();
    clear(run);
  }
}

/// A label such as "Answer:" before a likely row leaves it a row; a sentence makes it doubtful.
bool is_in_prose(const Run& run, int prose_words) {
  constexpr int kLongestLabel = 2;
  const bool is_likely_row = run.width() == kClassicSize || (run.is_spaced && run.is_near(9));
  const bool is_small_grid = run.width() == kMinSize * kMinSize && run.highest_value() <= kMinSize;
  if (prose_words == 0 || run.width() >= kLongRun || is_small_grid) return false;
  return prose_words > kLongestLabel || !is_likely_row;
}

}  // namespace

ScannedLine Scanner::scan(const Line& line) {
  ScannedLine scanned;
  if (const Stroke rule = find_rule(line.text()); rule != Stroke::kNone) {
    rule_ = std::max(rule_, rule);
    gap_ = std::min(gap_ + 1, kWidestGap);
    return scanned;
  }

  tokenize(line.text(), tokens_);
  const int count = static_cast<int>(tokens_.size());
  bool has_brackets = false;
  for (int begin = 0, end = 0; end <= count; ++end) {
    const Token::Kind kind = end < count ? tokens_[end].kind : Token::Kind::kBoundary;
    if (kind == Token::Kind::kWord || kind == Token::Kind::kSeparator) continue;
    if (end > begin) {
      const std::span tokens = std::span(tokens_).subspan(begin, end - begin);
      const bool is_whole_list =
          kind == Token::Kind::kClose && begin > 0 && tokens_[begin - 1].kind == Token::Kind::kOpen;
      add_span({tokens, line.number, begin == 0, end == count, is_in_list(), is_whole_list},
               scanned);
    }
    if (end < count) follow_brackets(tokens_[end]);
    has_brackets = has_brackets || kind == Token::Kind::kOpen || kind == Token::Kind::kClose;
    scanned.has_comment = scanned.has_comment || kind == Token::Kind::kComment;
    begin = end + 1;
  }
  finish_runs(line.text(), scanned);
  if (scanned.runs.empty() && !has_brackets) gap_ = std::min(gap_ + 1, kWidestGap);
  return scanned;
}

void Scanner::skip_grids() {
  closed_lists_ = 0;
  gap_ = 0;
  has_label_ = false;
  rule_ = Stroke::kNone;
}

void Scanner::add_span(const Span& span, ScannedLine& scanned) {
  const std::size_t first = scanned.runs.size();
  const int prose_words = read_span(span, alphabet_, scanned.runs);
  scanned.prose_words += prose_words;
  // A bracket that prose left open is no list.
  if (prose_words > 0) list_ = 0;
  const bool is_named = first < scanned.runs.size() && scanned.runs[first].is_named;
  if (is_named || (prose_words > 0 && first == scanned.runs.size())) has_label_ = true;

  for (Run& run : std::span(scanned.runs).subspan(first)) {
    run.list = list_;
    // The end of a list of rows is the end of a grid.
    run.gap = std::exchange(gap_, 0) + (std::exchange(has_label_, false) ? 1 : 0) +
              (std::exchange(closed_lists_, 0) > 1 ? 1 : 0);
    run.rule = std::exchange(rule_, Stroke::kNone);
  }
}

void Scanner::follow_brackets(const Token& token) {
  if (token.kind == Token::Kind::kOpen) {
    list_count_ = list_count_ % kMaxLineLength + 1;
    list_ = list_count_;
  } else if (token.kind == Token::Kind::kClose) {
    list_ = 0;
    closed_lists_ = std::min(closed_lists_ + 1, 2);
  }
}

void Scanner::finish_runs(Text line, ScannedLine& scanned) {
  clear_bystanders(scanned);
  remove_cleared(scanned.runs);
  const auto is_row = [](const Run& run) { return run.width() >= kClassicSize - kRowSlack; };
  if (std::ranges::none_of(scanned.runs, is_row)) {
    const std::optional<Header> header = read_header(line, tokens_);
    scanned.lacks_grid = !header && header_.has_same_fields(line);
    header_ = header.value_or(header_);
  }
  const Columns columns = read_keys(tokens_).value_or(header_.columns);
  for (Run& run : scanned.runs) {
    run.columns = columns;
    run.is_in_prose = is_in_prose(run, scanned.prose_words);
  }
}

}  // namespace sudoku
