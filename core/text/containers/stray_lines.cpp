#include "core/text/containers/stray_lines.hpp"

#include <algorithm>

#include "core/model/ascii.hpp"
#include "core/model/utf8.hpp"
#include "core/text/decoding/characters.hpp"
#include "core/text/syntax/names.hpp"
#include "core/text/table/row.hpp"

namespace sudoku::detail {
namespace {

/// These bound the memory in use. After so many grids with text between them, that is the style.
constexpr int kMostInDoubt = 16;
constexpr std::size_t kMostLines = 4096;

bool is_comment(std::string_view line) {
  return line.starts_with('#') || line.starts_with("//") || line.starts_with("/*") ||
         line.starts_with("<!--");
}

/// Whether a line has more than digits, punctuation and the strokes of a frame.
bool has_text(std::string_view line) {
  while (!line.empty()) {
    const char32_t c = fold(take_character(line));
    const bool is_drawing = c == kInvisible || c == kStroke || c == kHeavyStroke || is_bar(c);
    if (is_letter(c) || c == '?' || (c >= 0x80 && !is_drawing)) return true;
  }
  return false;
}

std::uint32_t pattern_of(std::string_view line) {
  constexpr std::uint32_t kFactor = 31;
  std::uint32_t pattern = 1;
  bool has_number = false;
  for (const char c : line) {
    has_number = has_number || is_digit(c);
    if (!is_digit(c)) pattern = kFactor * pattern + static_cast<std::uint8_t>(c);
  }
  return has_number ? pattern : 0;
}

/// Whether a line is bare cells, and no decimal such as a rating.
bool is_cells(std::string_view line) {
  const bool is_decimal = std::ranges::count(line, '.') == 1 && is_digit(line.back());
  return line.find_first_not_of("0123456789. ,;") == line.npos && !is_decimal &&
         line.find(",,") == line.npos && line.find(";;") == line.npos;
}

}  // namespace

void StrayLines::add_line(std::string_view line, int number) {
  if (lines_.size() == kMostLines) return;
  line = trimmed(line);
  if (line.empty()) {
    // A run of blank lines is noted once, as its last.
    if (!lines_.empty() && lines_.back().kind == Kind::kBlank && lines_.back().number + 1 == number)
      lines_.pop_back();
    lines_.push_back({number, Kind::kBlank});
  } else if (is_comment(line)) {
    return;
  } else if (has_text(line) || line == "-") {
    lines_.push_back(
        {number, is_missing(line) ? Kind::kFailure : Kind::kText, 0, pattern_of(line)});
  } else if (line.size() < kLongRow && is_cells(line)) {
    const auto digits = static_cast<int>(std::ranges::count_if(line, is_digit));
    const auto dots = static_cast<int>(std::ranges::count(line, '.'));
    if (digits > 0) lines_.push_back({number, Kind::kFewCells, digits + dots});
  }
}

bool StrayLines::admits(Record& record) {
  if (!lines_.empty()) refuse_extra_row(record);
  const bool is_full = !record.error && record.grid.is_full();
  const auto first_from = [&](int number) {
    return std::ranges::find_if(lines_, [=](const Noted& line) { return line.number >= number; });
  };
  if (is_full) weigh_gap({lines_.begin(), first_from(record.start.line)});
  lines_.erase(lines_.begin(), first_from(std::max(record.start.line, record.last_line) + 1));
  follows_full_grid_ = is_full;
  if (held_.empty()) return true;
  held_.push_back({std::make_unique<Record>(record)});
  if (is_in_doubt_ && ++waiting_ == kMostInDoubt) settle(Style::kLabelled);
  return false;
}

/// A few digits straight under a grid's last row may be a row too many, unless the grids are
/// numbered.
void StrayLines::refuse_extra_row(Record& record) const {
  const auto digits_on = [&](int number) {
    const auto line = std::ranges::find(lines_, number, &Noted::number);
    return line == lines_.end() ? 0 : line->digits;
  };
  if (record.error || record.last_line - record.start.line + 1 < record.grid.size) return;
  const int below = digits_on(record.last_line + 1);
  const bool is_row = below >= std::max(kShortestRow, record.grid.size - kRowSlack);
  if (below == 0 || is_row) return;
  if (const int above = digits_on(record.start.line - 1); above > 0 && above + 1 >= below) return;
  record.refuse(ErrorCode::kRowCount, {record.last_line + 1, 1},
                "This line could be a row too many. If it is not, put a blank line above it.");
}

/// Where grids are under "Puzzle 1", "Puzzle 2" and so on, two such titles in a row have lost one.
void StrayLines::find_lone_titles(std::span<Noted> gap) {
  const auto count = [&](std::uint32_t pattern) {
    return pattern == 0 ? 0 : std::ranges::count(gap, pattern, &Noted::pattern);
  };
  const bool has_failure = std::ranges::count(gap, Kind::kFailure, &Noted::kind) != 0;
  auto spare = follows_full_grid_ && !has_failure ? count(title_pattern_) - 1 : 0;
  for (Noted& line : gap) {
    if (line.pattern == title_pattern_ && spare-- > 0) line.kind = Kind::kFailure;
  }
  if (count(title_pattern_) > 0) return;
  const auto title = std::ranges::find_if(gap, &Noted::pattern);
  title_pattern_ = title != gap.end() && count(title->pattern) == 1 ? title->pattern : 0;
}

void StrayLines::weigh_gap(std::span<Noted> gap) {
  if (!gap.empty()) find_lone_titles(gap);
  const auto is_text = [](const Noted& line) { return line.kind == Kind::kText; };
  // The text between the last blank line and the grid is a heading.
  std::size_t heading = gap.size();
  for (std::size_t i = 0; i < gap.size(); ++i) {
    if (gap[i].kind == Kind::kBlank) heading = i;
  }
  const bool has_strays = std::ranges::any_of(gap.first(heading), is_text);
  if (!follows_full_grid_ && !is_in_doubt_)
    has_text_above_first_ = std::ranges::any_of(gap, is_text);
  if (follows_full_grid_ && !has_strays && style_ != Style::kBare) settle(Style::kBare);
  const bool may_fail = follows_full_grid_ && has_strays && style_ != Style::kLabelled;
  for (std::size_t i = 0; i < gap.size(); ++i) {
    if (gap[i].kind == Kind::kFailure || (may_fail && i < heading && is_text(gap[i])))
      held_.push_back({nullptr, gap[i]});
  }
  if (may_fail && style_ == Style::kUnknown) is_in_doubt_ = true;
}

void StrayLines::settle(Style style) {
  style_ = style;
  if (style == Style::kLabelled && is_in_doubt_) {
    std::erase_if(held_,
                  [](const Held& held) { return !held.record && held.line.kind == Kind::kText; });
  }
  is_in_doubt_ = false;
  waiting_ = 0;
}

void StrayLines::finish() {
  const bool has_text_below = std::ranges::count(lines_, Kind::kText, &Noted::kind) != 0;
  settle(has_text_above_first_ || has_text_below ? Style::kLabelled : Style::kBare);
  for (const Noted& line : lines_) {
    if (follows_full_grid_ && line.kind == Kind::kFailure) held_.push_back({nullptr, line});
  }
  lines_.clear();
  style_ = Style::kUnknown;
  follows_full_grid_ = false;
}

bool StrayLines::take(Record& record) {
  if (held_.empty() || is_in_doubt_) return false;
  const Held& held = held_[next_++];
  if (held.record) {
    record = std::move(*held.record);
  } else {
    record = Record{.start = {held.line.number, 1}, .last_line = held.line.number};
    record.refuse(ErrorCode::kMissingGrid, record.start,
                  "This line of the list has no grid. If it is a remark, start it with #.");
  }
  if (next_ == held_.size()) {
    held_.clear();
    next_ = 0;
  }
  return true;
}

}  // namespace sudoku::detail
