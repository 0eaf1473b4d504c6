#include "core/text/containers/tuned_prose.hpp"

#include <algorithm>

#include "core/text/containers/tuned_line.hpp"
#include "core/text/forms/grid_finder.hpp"
#include "core/text/forms/tuned_title.hpp"

namespace sudoku::detail {
namespace {

constexpr std::size_t kWindowBytes = 64 << 10;

/// More numbers than this could be the rows of a small grid.
constexpr int kMostNumbers = 2;

}  // namespace

Progress PlainProse::read(Input& input, List& list, StrayLines& strays, Record& record) {
  const Window window(input, kWindowBytes);
  const int first_line = input.place().line;
  Heading heading{window.begin()};
  PlainLine line;
  bool is_one_line = read_plain_line(window.text, line, record);
  if (!is_one_line) {
    if (input.offset() < titles_until_) return Progress::kEnded;
    heading = read_heading(window);
    // No grid was found under these titles, so the tuned path does not scan them again.
    if (heading.lines == kMostHeadingLines)
      titles_until_ = input.offset() + (heading.end - window.begin());
    is_one_line = heading.lines > 0 && !heading.may_be_header &&
                  read_plain_line({heading.end, window.end()}, line, record);
  }
  const bool has_title = heading.first_title >= 0;
  const char* end = heading.end;
  record.start = {first_line + heading.lines, is_one_line ? line.column : 1};
  record.last_line = record.start.line;
  if (is_one_line) {
    if (!list.takes_plain_line({end, line.length}, line.column - 1, line.delimiters, has_title,
                               record)) {
      return Progress::kEnded;
    }
    end += line.length;
    if (line.has_other_words) record.skipped_line = record.start.line;
  } else {
    const Progress progress = read_rows(input, window, end, record);
    if (progress != Progress::kRecord) return progress;
    list.interrupt();
  }
  if (has_title) record.skipped_line = first_line + heading.first_title;
  for (int i = 0; i < heading.lines; ++i) strays.add_line(heading.texts[i], first_line + i);
  input.skip_lines(end - window.begin(), record.last_line + 1 - first_line);
  return Progress::kRecord;
}

PlainProse::Heading PlainProse::read_heading(const Window& window) {
  Heading heading{window.begin()};
  for (int numbers = 0; heading.lines < kMostHeadingLines; ++heading.lines) {
    const char* const end = find_line_end(heading.end, window.end());
    const char* const next = find_next_line(end, window);
    if (next == nullptr || end == window.end()) break;
    heading.texts[heading.lines] = {heading.end, end};
    if (const std::string_view text(heading.end, end); !text.empty()) {
      const std::optional<int> count = count_numbers_in_title(text);
      numbers += count.value_or(0);
      if (!count || numbers > kMostNumbers) break;
      if (heading.first_title < 0) heading.first_title = heading.lines;
      heading.may_be_header = heading.may_be_header || text.find(',') != text.npos ||
                              std::ranges::none_of(text, [](char c) { return is_digit(c); });
    }
    heading.end = next;
  }
  return heading;
}

Progress PlainProse::read_rows(const Input& input, const Window& window, const char*& at,
                               Record& record) {
  const std::size_t room = window.end() - at;
  for (const Layout& layout : layouts_.all()) {
    if (layout.length() > room || !layout.read(at, record.grid)) continue;
    const Progress progress = confirm(layout, input, window, at + layout.length());
    if (progress != Progress::kRecord) return progress;
    record.start.column = static_cast<int>(std::find_if(at, window.end(), is_layout_cell) - at) + 1;
    record.last_line += layout.size() - 1;
    record.box = layout.box();
    record.puzzle.reset();
    at += layout.length();
    return progress;
  }
  // A layout may yet fit once more input comes. Without waiting, the general path would take this
  // grid, and then every grid that follows it with no gap.
  const auto is_longer = [&](const Layout& layout) { return layout.length() > room; };
  if (window.may_grow && std::ranges::any_of(layouts_.all(), is_longer))
    return Progress::kNeedsMore;
  const bool is_long = room > kWindowBytes / 16;
  const bool may_learn =
      room > kLongRow && is_layout_cell(*at) && (layouts_.should_learn() || is_long);
  return may_learn && learn({at, window.end()}) ? read_rows(input, window, at, record)
                                                : Progress::kEnded;
}

/// Looks ahead from `end` to check that the run of rows ends after a whole grid. With no gaps
/// between grids, one missing row would shift all the later ones. Like the general path, it stops
/// looking after Block::kMostRows rows.
Progress PlainProse::confirm(const Layout& layout, const Input& input, const Window& window,
                             const char* end) {
  const auto offset_of = [&](const char* at) { return input.offset() + (at - window.begin()); };
  if (offset_of(end) <= confirmed_until_) return Progress::kRecord;
  const int most_grids = Block::kMostRows / layout.size();
  const char* at = end;
  std::optional<Grid> grid;
  for (int count = 0; count < most_grids; ++count) {
    const char* const line_end = find_line_end(at, window.end());
    if (line_end == window.end() && window.may_grow) return Progress::kNeedsMore;
    if (at == line_end || count_numbers_in_title({at, line_end})) {
      confirmed_until_ = offset_of(at);
      return Progress::kRecord;
    }
    if (window.end() - at < std::ssize(layout.test_text())) {
      return window.may_grow ? Progress::kNeedsMore : Progress::kEnded;
    }
    if (!grid) grid.emplace();
    if (!layout.read(at, *grid)) return Progress::kEnded;
    at += layout.length();
  }
  confirmed_until_ = offset_of(end + (at - end) / 2);
  return Progress::kRecord;
}

bool PlainProse::learn(std::string_view text) {
  const auto size = std::ranges::count_if(text.substr(0, text.find('\n')), is_layout_cell);
  if (size < kMinSize || size > kClassicSize) return false;
  std::size_t length = 0;
  for (int row = 0; row < size && length != text.npos; ++row) length = text.find('\n', length + 1);
  std::optional<Layout> layout =
      length == text.npos ? std::nullopt : Layout::of(text.substr(0, length + 1));
  if (!layout || layout->size() != size || layouts_.has(*layout)) return false;
  if (layout->test_text().find_first_of("[]\"'\\+-") != text.npos) return false;
  // A lone carriage return also ends a line, so counting line feeds would give wrong line numbers.
  for (std::size_t i = 0; i < length; ++i) {
    if (text[i] == '\r' && text[i + 1] != '\n') return false;
  }
  const std::vector<Record> records = find_grids(layout->test_text(), options_);
  if (records.size() != 1 || records[0].last_line != size || !layout->approve(records[0]))
    return false;
  layouts_.add(std::move(*layout));
  return true;
}

}  // namespace sudoku::detail
