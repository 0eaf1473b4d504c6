#include "core/text/table/grouping.hpp"

#include <algorithm>
#include <cstdlib>

#include "core/text/table/asides.hpp"

namespace sudoku::detail {
namespace {

int count_near(Table rows, int width) {
  return static_cast<int>(
      std::ranges::count_if(rows, [&](auto& row) { return row.is_near(width); }));
}

Table joined(Table first, Table last) { return {first.data(), last.data() + last.size()}; }

/// Lines of 16 are 4×4 grids, and lines of 25 are 5×5, unless something shows them to be rows.
bool are_small_grids(Table rows, int width, int asked_size) {
  const int small_size = size_for_cells(width);
  if (small_size == 0 || asked_size == width || rows[0].is_side_by_side) return false;
  const int count = static_cast<int>(rows.size());
  if (asked_size == small_size || count == 1) return true;
  const auto high = std::ranges::count_if(rows, [&](auto& row) {
    // One stray letter, such as l for 1, is not a larger symbol.
    return row.highest_value() > small_size &&
           (row.highest_value() <= width || row.letter_count() > 1);
  });
  // In a long list, one slip does not turn its neighbours into rows.
  if (high > 0 && (count <= width || 4 * high >= count)) return false;
  return count != width || !std::ranges::all_of(rows, &Row::is_spaced);
}

/// Whether rows share some lines but not all, as those of two lists side by side do.
bool share_lines(Table rows) {
  return rows[0].start.line == rows[1].start.line && rows[0].start.line != rows.back().start.line;
}

/// Whether rows are too narrow or too uneven to show where a grid ends.
bool are_ragged(Table rows) {
  const int width = usual_width(rows);
  const auto even = std::ranges::count(rows, width, &Row::width);
  return width < kMinSize || 2 * even <= std::ssize(rows) ||
         (width < kClassicSize - kRowSlack && even != std::ssize(rows) &&
          highest_value(rows) > width + 1);
}

class Grouper {
 public:
  Grouper(int asked_size, int width_above) : asked_size_(asked_size), width_above_(width_above) {}

  /// Adds a run of rows with no gap. A gap may part two grids or only two bands, so runs are joined
  /// until they make a grid.
  void add_paragraph(Table paragraph) {
    if (!open_.empty() && continues_with(paragraph)) {
      open_ = joined(open_, paragraph);
    } else {
      close();
      open_ = paragraph;
    }
  }

  void close() {
    add_rows(open_);
    open_ = {};
  }

  std::vector<Table> tables;

 private:
  bool continues_with(Table paragraph) const {
    const Table both = joined(open_, paragraph);
    if (open_.size() > 1 && open_[0].bars.empty() && are_ragged(open_) &&
        std::ssize(both) <= kClassicSize) {
      return std::ranges::all_of(both, &Row::is_alone) &&
             std::ssize(paragraph) != std::max(usual_width(paragraph), kMinSize);
    }
    const int width = usual_width(both);
    if (is_next_band(paragraph, width)) return true;
    const bool is_alike = std::abs(usual_width(open_) - usual_width(paragraph)) <= kRowSlack ||
                          (paragraph.size() == 1 && open_.size() > 1);
    const bool is_complete = std::ssize(open_) == usual_width(open_);
    // A Markdown table's first row is divided from the rest, but not from a table above it.
    const bool is_under_header =
        paragraph[0].divider != Divider::kNone && width != 0 && std::ssize(open_) % width == 1;
    // Where dividers part the bands, a blank line parts the grids.
    const bool is_apart = paragraph[0].divider == Divider::kNone && has_inner_divider(open_);
    return is_alike && !is_complete && !is_apart &&
           (count_near(both, width) <= width || is_under_header);
  }

  /// Whether a paragraph is the next band of the open grid, even though that grid has a row too
  /// many or is a frame with uneven rows.
  bool is_next_band(Table paragraph, int width) const {
    const bool is_grid = std::ssize(open_) == usual_width(open_) && !are_ragged(open_);
    const bool is_divided = paragraph[0].divider != Divider::kNone && paragraph[0].gap == 1;
    const bool is_long_band = paragraph.size() > 1 && std::ssize(paragraph) < width - 1 &&
                              width % (std::ssize(paragraph) - 1) == 0 &&
                              open_.size() % (paragraph.size() - 1) == 0 &&
                              usual_width(paragraph) == usual_width(open_);
    const auto total = std::ssize(open_) + std::ssize(paragraph);
    return !is_grid && open_.size() > 1 &&
           (is_divided ? total <= std::max(width, kClassicSize) + 1 &&
                             std::ssize(paragraph) != std::max(usual_width(paragraph), kMinSize + 1)
                       : is_long_band && total == width + 1 && paragraph.size() > 2 &&
                             !has_inner_divider(open_));
  }

  void add_rows(Table rows) {
    const int width = usual_width(rows);
    if (std::ssize(rows) > kMinSize && are_ragged(rows) &&
        std::ranges::all_of(rows, &Row::is_alone) && highest_value(rows) <= kClassicSize &&
        std::ssize(rows) <= kClassicSize && width < std::ssize(rows) - 1 &&
        count_near(rows, width) > width) {
      tables.push_back(rows);
      return;
    }
    rows = without_asides(rows, width);
    const int width_before = tables.empty() ? width_above_ : tables.back()[0].width();
    if (rows.empty() || width < kShortestRow || are_asides(rows, width, width_before)) return;
    if (are_small_grids(rows, width, asked_size_)) {
      for (const Row& row : rows) {
        if (!is_aside(row, width) || 2 * row.width() >= width) tables.emplace_back(&row, 1);
      }
    } else if (width < kMinSize || width > kMaxSize) {
      tables.push_back(rows);
    } else {
      cut_into_grids(rows, width);
    }
  }

  /// Grids may follow each other with nothing between them, or only an aside.
  void cut_into_grids(Table rows, int width) {
    while (!rows.empty()) {
      int end = width;
      while (end < std::ssize(rows) && !is_aside(rows[end], width)) end += width;
      if (end > std::ssize(rows) || (end > width && share_lines(rows.first(width)))) {
        tables.push_back(rows);
        return;
      }
      for (int i = 0; i < end; i += width) tables.push_back(rows.subspan(i, width));
      while (end < std::ssize(rows) && is_aside(rows[end], width)) ++end;
      rows = rows.subspan(end);
    }
  }

  int asked_size_;
  int width_above_;
  Table open_;
};

}  // namespace

std::vector<Table> group_into_grids(Table rows, int asked_size, int width_above) {
  // In double-spaced text, one blank line is no gap.
  int least_gap = rows.size() > kShortestRow ? rows[1].gap : 0;
  for (std::size_t i = 2; i < rows.size(); ++i) least_gap = std::min(least_gap, rows[i].gap);

  const auto is_whole = [](const Row& row) { return row.is_whole() && !row.is_side_by_side; };
  Grouper grouper(asked_size, width_above);
  const int count = static_cast<int>(rows.size());
  for (int begin = 0, end = 0; begin < count; begin = end) {
    end = begin + 1;
    if (is_whole(rows[begin])) {
      grouper.close();
      grouper.tables.push_back(rows.subspan(begin, 1));
      continue;
    }
    while (end < count && rows[end].gap <= least_gap && !is_whole(rows[end])) ++end;
    grouper.add_paragraph(rows.subspan(begin, end - begin));
  }
  grouper.close();
  return std::move(grouper.tables);
}

}  // namespace sudoku::detail
