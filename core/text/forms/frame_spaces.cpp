// Reads the spaces in a frame as empty cells, by where the other cells stand between the bars.

#include <algorithm>
#include <array>

#include "core/text/forms/forms.hpp"
#include "core/text/table/labels.hpp"

namespace sudoku::detail {
namespace {

using Kind = Symbol::Kind;

/// Numbers are aligned at their last digit.
int column_of(const Symbol& cell) { return cell.offset + (cell.kind == Kind::kNumber ? 1 : 0); }

/// Where each cell of a row stands in a frame whose bars line up, found from the cells it shows.
class Slots {
 public:
  /// `are_all` says that the frame has no other rows.
  Slots(Table rows, bool are_all) : left_(rows[0].bars[0]), pitch_(rows[0].bars[1] - left_) {
    int right = rows[0].bars.back();
    is_valid_ = right - left_ == pitch_ * (std::ssize(rows[0].bars) - 1);
    // A frame may have no sides.
    if (left_ >= pitch_ - 3 && std::ranges::any_of(rows, [&](auto& r) {
          return r.width() > 0 && r.cells[0].offset < left_;
        })) {
      left_ -= pitch_;
      right += pitch_;
    }
    fields_ = (right - left_) / pitch_;
    for (per_field_ = 2; is_valid_ && size() <= kMaxSize; ++per_field_) {
      if (std::ssize(rows) % size() == 0 && try_placing(rows)) return;
    }
    // Nine columns with a row too few or too many are filled too, so that the error says that.
    per_field_ = kClassicSize / std::max(fields_, 1);
    is_valid_ = is_valid_ && are_all && per_field_ > 1 && size() == kClassicSize &&
                rows.size() > kMinSize && try_placing(rows);
  }

  explicit operator bool() const { return is_valid_; }
  int size() const { return fields_ * per_field_; }
  bool starts_field(int slot) const { return slot % per_field_ == 0; }

  int slot_of(const Symbol& cell) const {
    const int offset = column_of(cell) - left_ - 1;
    if (offset < 0 || offset >= fields_ * pitch_ || offset % pitch_ == pitch_ - 1) return -1;
    return offset / pitch_ * per_field_ +
           (2 * (offset % pitch_) + 1) * per_field_ / (2 * pitch_ - 2);
  }

 private:
  /// Whether the cells fit the slots: all the cells of a slot must stand in one column of the text,
  /// and some box must use more than one slot.
  bool try_placing(Table rows) const {
    std::array<int, kMaxSize> columns;
    columns.fill(-1);
    for (const Row& row : rows) {
      for (const Symbol& cell : row.cells) {
        if (cell.is_blank()) continue;
        const int slot = slot_of(cell);
        if (slot < 0 || (columns[slot] >= 0 && columns[slot] != column_of(cell))) return false;
        columns[slot] = column_of(cell);
      }
    }
    return size() - std::count(columns.begin(), columns.begin() + size(), -1) > fields_;
  }

  int left_;
  int pitch_;
  int fields_ = 0;
  int per_field_ = 0;
  bool is_valid_ = false;
};

bool marks_an_empty_cell(const Symbol& cell) {
  return !cell.is_blank() && cell.usual_value() == 0 && to_upper(cell.code) != 'X';
}

/// Whether more than one divider, or a blank line where there were dividers, comes before a row.
bool starts_frame(Table above, const Row& row) {
  return row.divider != Divider::kNone ? row.gap > 1 : row.gap > 0 && has_inner_divider(above);
}

/// Rows of unknown width can show their labels only by where they stand: outside a closed frame.
void remove_labels_outside(std::span<Row> rows) {
  std::vector<Symbol> labels;
  for (const Row& row : rows) {
    const bool is_outside = row.width() > 0 && row.cells[0].offset < row.bars[0];
    if (!is_outside || row.cells.back().offset > row.bars.back()) return;
    labels.push_back(row.cells[0]);
  }
  if (std::ssize(labels) < kMinSize || !is_sequence(labels)) return;
  for (Row& row : rows) {
    row.cells.erase(row.cells.begin());
    row.had_labels = true;
  }
}

void fill_frame(std::span<Row> rows, bool are_all) {
  const auto has_marks = [](Row& row) {
    return std::ranges::any_of(row.cells, marks_an_empty_cell);
  };
  const auto is_like_first = [&](Row& row) {
    return row.width() == rows[0].width() && row.width() >= std::ssize(rows);
  };
  if (std::ranges::any_of(rows, has_marks) || std::ranges::all_of(rows, is_like_first)) return;
  remove_labels_outside(rows);
  const Slots slots(rows, are_all);
  // Rows that only end early, with no bar to close them, have lost cells.
  const auto shows_a_hole = [&](const Row& row) {
    const int shown = row.width() - row.count(Kind::kBlank);
    return shown < slots.size() && (shown == 0 || row.bars.back() > row.cells.back().offset ||
                                    slots.slot_of(row.cells.back()) >= shown);
  };
  if (!slots || std::ranges::none_of(rows, shows_a_hole)) return;
  for (Row& row : rows) {
    std::vector<Symbol> cells(slots.size(), {.place = row.start});
    for (int slot = 0; slot < slots.size(); ++slot) {
      if (slots.starts_field(slot)) cells[slot].before = Separator::kBar;
    }
    for (Symbol cell : row.cells) {
      if (cell.is_blank()) continue;
      cell.before = cells[slots.slot_of(cell)].before;
      cells[slots.slot_of(cell)] = cell;
    }
    row.cells = std::move(cells);
  }
}

}  // namespace

void fill_frames(Rows& rows) {
  const int count = static_cast<int>(rows.size());
  for (int begin = 0, end = 0; begin < count; begin = end) {
    for (end = begin + 1; end < count && rows[end].bars == rows[begin].bars; ++end) {
      if (starts_frame(std::span(rows).subspan(begin, end - begin), rows[end])) break;
    }
    const auto is_edge = [&](int i) {
      return i == 0 || i == count || rows[i - 1].bars.empty() || rows[i].bars.empty() ||
             rows[i].gap > 1;
    };
    if (rows[begin].bars.size() < 2) continue;
    fill_frame(std::span(rows).subspan(begin, end - begin), is_edge(begin) && is_edge(end));
  }
}

}  // namespace sudoku::detail
