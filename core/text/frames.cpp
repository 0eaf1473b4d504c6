#include <algorithm>
#include <array>

#include "core/text/layout.hpp"

namespace sudoku {
namespace {

using Kind = Symbol::Kind;

/// Numbers are aligned at their last digit.
int column_of(const Symbol& cell) {
  return cell.place.column + (cell.kind == Kind::kNumber ? 1 : 0);
}

/// Where each cell of a row stands in a frame whose bars line up, found from the cells it shows.
class Slots {
 public:
  explicit Slots(Rows rows) : left_(rows[0].bars[0]), pitch_(rows[0].bars[1] - left_) {
    int right = rows[0].bars.back();
    is_valid_ = right - left_ == pitch_ * (std::ssize(rows[0].bars) - 1);
    // A frame may have no sides.
    if (left_ >= pitch_ - 2 &&
        std::ranges::any_of(rows, [&](auto& r) { return r.start.column < left_; })) {
      left_ -= pitch_;
      right += pitch_;
    }
    fields_ = (right - left_) / pitch_;
    for (per_field_ = 2; is_valid_ && size() <= kMaxSize; ++per_field_) {
      if (std::ssize(rows) % size() == 0 && try_placing(rows)) return;
    }
    is_valid_ = false;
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
  /// Each slot must have one column, and some field must use more than one slot.
  bool try_placing(Rows rows) const {
    std::array<int, kMaxSize> columns{};
    for (const Run& row : rows) {
      for (const Symbol& cell : row.cells) {
        if (cell.is_blank()) continue;
        const int slot = slot_of(cell);
        if (slot < 0 || (columns[slot] != 0 && columns[slot] != column_of(cell))) return false;
        columns[slot] = column_of(cell);
      }
    }
    return size() - std::count(columns.begin(), columns.begin() + size(), 0) > fields_;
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

/// Whether more than one rule, or a blank line where there were rules, comes before a row.
bool starts_frame(Rows above, const Run& row) {
  return row.rule != Stroke::kNone ? row.gap > 1 : row.gap > 0 && has_inner_rule(above);
}

/// Rows of unknown width can show their labels only by where they stand: outside a closed frame.
void remove_labels_outside(std::span<Run> rows) {
  std::vector<Symbol> labels;
  for (const Run& row : rows) {
    const bool is_outside = row.width() > 0 && row.cells[0].place.column < row.bars[0];
    if (!is_outside || row.cells.back().place.column > row.bars.back()) return;
    labels.push_back(row.cells[0]);
  }
  if (std::ssize(labels) < kMinSize || !is_sequence(labels)) return;
  for (Run& row : rows) {
    row.cells.erase(row.cells.begin());
    row.start.column = row.bars[0];
    row.had_labels = true;
  }
}

void fill_frame(std::span<Run> rows) {
  const auto has_marks = [](Run& row) {
    return std::ranges::any_of(row.cells, marks_an_empty_cell);
  };
  const auto is_like_first = [&](Run& row) {
    return row.width() == rows[0].width() && row.width() >= std::ssize(rows);
  };
  if (std::ranges::any_of(rows, has_marks) || std::ranges::all_of(rows, is_like_first)) return;
  remove_labels_outside(rows);
  const Slots slots(rows);
  // Rows that only end early, with no bar to close them, have lost cells.
  const auto shows_a_hole = [&](const Run& row) {
    const int shown = row.width() - row.count(Kind::kBlank);
    return shown < slots.size() && (shown == 0 || row.bars.back() > row.cells.back().place.column ||
                                    slots.slot_of(row.cells.back()) >= shown);
  };
  if (!slots || std::ranges::none_of(rows, shows_a_hole)) return;
  for (Run& row : rows) {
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

void fill_frames(Runs& rows) {
  const int count = static_cast<int>(rows.size());
  for (int begin = 0, end = 0; begin < count; begin = end) {
    for (end = begin + 1; end < count && rows[end].bars == rows[begin].bars; ++end) {
      if (starts_frame(std::span(rows).subspan(begin, end - begin), rows[end])) break;
    }
    if (rows[begin].bars.size() >= 2) fill_frame(std::span(rows).subspan(begin, end - begin));
  }
}

}  // namespace sudoku
