#include "core/text/tables.hpp"

#include <algorithm>
#include <cstdlib>

#include "core/text/layout.hpp"
#include "core/text/words.hpp"

namespace sudoku {
namespace {

bool is_whole(const Run& run) { return run.is_whole_grid || run.width() > kLongestRow; }

int count_near(Rows rows, int width) {
  return static_cast<int>(
      std::ranges::count_if(rows, [&](auto& row) { return row.is_near(width); }));
}

/// Digits in a title are neither spaced out nor in a list or a frame.
bool is_written_as_row(const Run& run) {
  if (run.is_in_prose) return false;
  return (run.is_spaced && run.list != 0) ||
         (run.width() >= kMinSize && (run.is_spaced || !run.bars.empty()));
}

/// Whether a run before, between or after whole grids of this width is no row.
bool is_aside(const Run& run, int width) {
  if (run.width() >= kLongRun) return false;
  if (run.width() < std::max(kShortestRow, width - kRowSlack)) return !is_written_as_row(run);
  const bool is_word = 2 * run.letter_count() > run.width() && !run.is_near(width);
  return is_word || (run.is_in_prose && run.width() != width);
}

/// Whether rows that are too few for a grid are too slight to be a broken one.
bool are_asides(Rows rows, int width, int width_before) {
  const int count = static_cast<int>(rows.size());
  if (count >= std::max(kShortestRow, width - 1) || width >= kLongRun) return false;
  const bool is_word = count == 1 && width < kShortestGrid && rows[0].letter_count() == width;
  const bool lists_digits = count == 1 && rows[0].is_named && is_sequence(rows[0].cells);
  const bool is_narrow = width < kClassicSize - kRowSlack;
  const bool is_prose = std::ranges::all_of(rows, &Run::is_in_prose);
  const bool is_number = is_narrow && width != width_before && !is_written_as_row(rows[0]);
  // A spreadsheet saves a blank line as a row of empty fields.
  const bool are_blank = std::ranges::all_of(rows, &Run::is_blank);
  return is_word || lists_digits || are_blank ||
         (count < kShortestRow ? is_number || is_prose : is_narrow && is_prose);
}

/// Lines of 16 are 4×4 grids, and lines of 25 are 5×5, unless something shows them to be rows.
bool are_small_grids(Rows rows, int width, int asked_size) {
  const int small_size = size_for_cells(width);
  if (small_size == 0 || asked_size == width) return false;
  const int count = static_cast<int>(rows.size());
  if (asked_size == small_size || count == 1) return true;
  const auto high = std::ranges::count_if(rows, [&](auto& row) {
    // One stray letter, such as l for 1, is not a larger symbol.
    return row.highest_value() > small_size &&
           (row.highest_value() <= width || row.letter_count() > 1);
  });
  // In a long list, one slip does not turn its neighbours into rows.
  if (high > 0 && (count <= width || 4 * high >= count)) return false;
  return count != width || !std::ranges::all_of(rows, &Run::is_spaced);
}

/// Whether rows share some lines but not all, as those of two grids side by side do.
bool may_be_side_by_side(Rows rows) {
  return rows[0].start.line == rows[1].start.line && rows[0].start.line != rows.back().start.line;
}

class TableFinder {
 public:
  explicit TableFinder(int asked_size) : asked_size_(asked_size) {}

  /// Gaps part grids, but also bands, so paragraphs are joined until they make a grid.
  void add_paragraph(Rows paragraph) {
    if (!open_.empty()) {
      const Rows joined(open_.data(), open_.size() + paragraph.size());
      const int width = usual_width(joined);
      const bool is_alike = std::abs(usual_width(open_) - usual_width(paragraph)) <= kRowSlack ||
                            (paragraph.size() == 1 && open_.size() > 1);
      const bool is_complete = std::ssize(open_) == usual_width(open_);
      // A Markdown table's first row is ruled off from the rest, but not from a table above it.
      const bool is_under_header =
          paragraph[0].rule != Stroke::kNone && width != 0 && std::ssize(open_) % width == 1;
      // Where rules part the bands, a blank line parts the grids.
      const bool is_apart = paragraph[0].rule == Stroke::kNone && has_inner_rule(open_);
      if (is_alike && !is_complete && !is_apart &&
          (count_near(joined, width) <= width || is_under_header)) {
        open_ = joined;
        return;
      }
    }
    close();
    open_ = paragraph;
  }

  void close() {
    add_rows(open_);
    open_ = {};
  }

  std::vector<Table> tables;

 private:
  void add_rows(Rows rows) {
    const int width = usual_width(rows);
    while (!rows.empty() && is_aside(rows[0], width) && std::ssize(rows) != width)
      rows = rows.subspan(1);
    const int width_before = tables.empty() ? 0 : tables.back()[0].width();
    if (rows.empty() || width < kShortestRow || are_asides(rows, width, width_before)) return;
    if (are_small_grids(rows, width, asked_size_)) {
      for (const Run& row : rows) {
        if (!is_aside(row, width) || 2 * row.width() >= width) tables.emplace_back(&row, 1);
      }
      return;
    }
    // "Use the digits 1 2 3 4 5 6 7 8 9", just above a grid.
    const bool lists_digits =
        rows[0].is_in_prose && rows[0].list == 0 && is_sequence(rows[0].cells);
    if (lists_digits && std::ssize(rows) % width == 1 && !rows[1].is_in_prose)
      rows = rows.subspan(1);
    cut_into_grids(rows, width);
  }

  /// Grids may follow each other with nothing between them, or only an aside.
  void cut_into_grids(Rows rows, int width) {
    while (!rows.empty()) {
      int end = width;
      while (end < std::ssize(rows) && !is_aside(rows[end], width)) end += width;
      if (end > std::ssize(rows) || (end > width && may_be_side_by_side(rows.first(width)))) {
        tables.push_back(rows);
        return;
      }
      for (int i = 0; i < end; i += width) tables.push_back(rows.subspan(i, width));
      while (end < std::ssize(rows) && is_aside(rows[end], width)) ++end;
      rows = rows.subspan(end);
    }
  }

  int asked_size_;
  Rows open_;
};

}  // namespace

std::vector<Table> find_tables(Rows rows, const ReadOptions& options) {
  // A gap that every row has parts nothing.
  int least_gap = rows.size() > 1 ? rows[1].gap : 0;
  for (std::size_t i = 2; i < rows.size(); ++i) least_gap = std::min(least_gap, rows[i].gap);

  TableFinder finder(options.size);
  const int count = static_cast<int>(rows.size());
  for (int begin = 0, end = 0; begin < count; begin = end) {
    end = begin + 1;
    if (is_whole(rows[begin])) {
      finder.close();
      finder.tables.push_back(rows.subspan(begin, 1));
      continue;
    }
    while (end < count && rows[end].gap <= least_gap && !is_whole(rows[end])) ++end;
    finder.add_paragraph(rows.subspan(begin, end - begin));
  }
  finder.close();
  return std::move(finder.tables);
}

}  // namespace sudoku
