// Removes the blank rows and columns that a sheet has around and inside its grid. A blank field is
// also an empty cell, so they go only where the grid can lie in just one place.

#include <algorithm>
#include <functional>

#include "core/text/forms/forms.hpp"

namespace sudoku::detail {
namespace {

/// For each row or column of a sheet, whether it holds anything.
using Filled = std::vector<char>;

int count_filled(const Filled& lines) { return static_cast<int>(std::ranges::count(lines, 1)); }

/// The stretch from the first filled line to the last.
struct Extent {
  explicit Extent(const Filled& lines) : total(static_cast<int>(lines.size())), end(total) {
    while (begin < end && lines[begin] == 0) ++begin;
    while (end > begin && lines[end - 1] == 0) --end;
  }
  int length() const { return end - begin; }

  int total;
  int begin = 0;
  int end;
};

enum class Fit : std::uint8_t { kNone, kUnclear, kOne };

/// Marks as filled the `size` lines that are the grid's.
Fit pick_lines(Filled& lines, int size) {
  const Extent extent(lines);
  if (extent.total < size) return Fit::kNone;
  // Filled lines that span more than a grid fit only if the blank ones are spacers between boxes.
  if (extent.length() > size) return count_filled(lines) == size ? Fit::kOne : Fit::kNone;
  const int first = std::max(extent.end - size, 0);
  if (first != std::min(extent.begin, extent.total - size)) return Fit::kUnclear;
  std::fill_n(lines.begin() + first, size, 1);
  return Fit::kOne;
}

/// Whether each stretch of filled lines is a whole grid, as where blank rows part several.
bool are_whole_grids(const Filled& lines, int size) {
  int length = 0;
  for (const char is_filled : lines) {
    if (is_filled == 0 && length % size != 0) return false;
    length += is_filled;
  }
  return length % size == 0;
}

class Sheet {
 public:
  explicit Sheet(std::span<Row> rows) : rows_(rows), width_(usual_width(rows)), columns_(width_) {
    for (const Row& row : rows) {
      filled_rows_.push_back(row.is_blank() ? 0 : 1);
      for (int i = 0; i < std::min(row.width(), width_); ++i) {
        if (row.cells[i].is_blank()) continue;
        columns_[i] = 1;
        ++filled_cells_;
      }
    }
  }

  void crop() {
    // One long row is a fault, not a margin.
    const auto is_long = [&](const Row& row) { return row.width() > width_; };
    if (width_ < kMinSize || filled_cells_ == 0 || std::ranges::any_of(rows_, is_long)) return;
    const int size = find_size();
    if (size == 0) return;
    const int count = static_cast<int>(rows_.size());
    Fit columns_fit = pick_lines(columns_, size);
    if (columns_fit == Fit::kUnclear && width_ == size + 1) {
      // The one spare column is taken to come from a comma at the end of each line.
      std::fill_n(columns_.begin(), size, 1);
      columns_fit = Fit::kOne;
    }
    if (columns_fit == Fit::kNone) return;
    Fit rows_fit = Fit::kNone;
    // Only a sheet has blank rows as margins. In a frame or a list, each row belongs to the grid.
    const bool is_sheet = rows_[0].list == 0 && rows_[0].bars.empty();
    if (is_sheet && (count % size != 0 || Extent(filled_rows_).length() <= size)) {
      rows_fit = count_filled(filled_rows_) > size && are_whole_grids(filled_rows_, size)
                     ? Fit::kOne
                     : pick_rows(size);
    }
    if (columns_fit == Fit::kUnclear || rows_fit == Fit::kUnclear) {
      for (Row& row : rows_) row.has_unclear_margins = true;
      return;
    }
    for (int i = 0; i < count; ++i) {
      remove_columns(rows_[i]);
      if (rows_fit == Fit::kOne && filled_rows_[i] == 0) clear(rows_[i]);
    }
  }

 private:
  /// The size of the grid, or 0 if the sheet is to be read as it is.
  int find_size() const {
    const int count = static_cast<int>(rows_.size());
    const int least =
        std::max({count_filled(columns_), std::min(highest_value(rows_), width_), kMinSize});
    int size = least;
    while (size < width_ && !default_box_shape(size)) ++size;
    // A 9×9 that has lost a row is no 8×8, and one that has gained a row is no 10×10.
    const bool is_full = filled_cells_ == size * size && Extent(filled_rows_).length() == size;
    if (width_ >= kClassicSize && size < kClassicSize && (!is_full || size == kClassicSize - 1)) {
      const bool are_small_grids = width_ > kClassicSize && count < kClassicSize;
      if (!are_small_grids) size = kClassicSize;
    }
    // A square sheet is the grid, unless a smaller grid plainly stands in it.
    const bool stands_out = Extent(filled_rows_).length() <= size &&
                            Extent(columns_).length() <= size &&
                            filled_cells_ >= (size < kClassicSize ? size * size : 2 * size - 1);
    const bool is_nine_wide = width_ == kClassicSize + 1 && size == kClassicSize;
    if (count % width_ == 0 && size < width_ && !stands_out && !is_nine_wide) return 0;
    // With a blank column, the number of rows shows the size.
    if (count > size && count < width_ && !stands_out && count_filled(filled_rows_) > size)
      return count;
    return size;
  }

  Fit pick_rows(int size) {
    // A blank row in a puzzle is more likely one of its rows than a spacer.
    const Extent extent(filled_rows_);
    if (extent.length() == size + 1 && filled_cells_ != size * size) return Fit::kNone;
    return pick_lines(filled_rows_, size);
  }

  void remove_columns(Row& row) const {
    const int width = row.width();
    if (width < width_) {
      // A short row has the trailing comma too, so only its last, blank field is removed.
      if (columns_.back() == 0 && width > 0 && row.cells.back().is_blank()) {
        row.cells.pop_back();
        return;
      }
    }
    for (int i = width - 1; i >= 0; --i) {
      if (columns_[i] != 0) continue;
      const bool is_double_bar = i > 0 && i + 1 < row.width() && row.delimiter == Separator::kBar;
      if (is_double_bar) row.cells[i + 1].before = Separator::kHeavyBar;
      row.cells.erase(row.cells.begin() + i);
    }
  }

  std::span<Row> rows_;
  int width_;
  Filled columns_;
  Filled filled_rows_;
  int filled_cells_ = 0;
};

}  // namespace

void remove_margins(Rows& rows) {
  for (auto begin = rows.begin(), end = begin; begin != rows.end(); begin = end) {
    end = std::find_if(begin + 1, rows.end(), [&](const Row& row) {
      return row.delimiter != begin->delimiter || row.is_doubtful != begin->is_doubtful;
    });
    const auto has_blank = [](const Row& row) { return row.count(Symbol::Kind::kBlank) != 0; };
    if (begin->delimiter == Separator::kNone || std::none_of(begin, end, has_blank)) continue;
    if (std::none_of(begin, end, std::mem_fn(&Row::is_whole))) Sheet({begin, end}).crop();
  }
  remove_cleared(rows);
}

}  // namespace sudoku::detail
