// The half of `Settings` that fits a record to them.

#include "core/judge/settings.hpp"

namespace sudoku::detail {
namespace {

/// An answer may not pick boxes that suit it.
void take_box_of_puzzle(Record& record) {
  const BoxShape own = record.box;
  const BoxShape given = record.puzzle_box;
  if (!own) record.box = given;
  if (!own || !given || own == given) return;
  record.refuse(
      ErrorCode::kSizeMismatch, record.start,
      "The grid has {actual} boxes, but its puzzle has {expected} boxes.",
      {message("{}×{}", {own.rows, own.columns}), message("{}×{}", {given.rows, given.columns})});
}

bool has_own_regions(const Record& record) { return record.info && !record.info->regions.empty(); }

}  // namespace

void Settings::check_fit(Record& record) const {
  const int size = record.grid.size;
  if (reading_.size != 0 && size != reading_.size) {
    record.refuse(ErrorCode::kSizeMismatch, record.start,
                  "The grid is {actual}×{actual}; it must be {expected}×{expected}.",
                  {size, size, reading_.size, reading_.size});
  } else if (has_own_regions(record) &&
             (box_ || (!houses_.regions.empty() && houses_.regions != record.info->regions))) {
    record.refuse(ErrorCode::kSizeMismatch, record.start,
                  "The puzzle has regions of its own, and an option gives others.");
  } else if (size < least_size_) {
    record.refuse(ErrorCode::kSizeMismatch, record.start,
                  "The grid is {size}×{size}, which is too small for the extra houses.",
                  {size, size});
  } else if (houses_.regions.empty() && !has_own_regions(record) && !default_box_shape(size)) {
    record.refuse(ErrorCode::kNeedsRegions, record.start,
                  "A {size}×{size} grid has no boxes; it needs the regions option.", {size, size});
  }
}

bool Settings::assumes_boxes(const Record& record) const {
  return !box_ && houses_.regions.empty() && !has_own_regions(record);
}

bool Settings::fit(Record& record) const {
  if (error_) record.error = error_;
  if (puzzle_ && !error_) record.take_puzzle(*puzzle_);
  const bool is_assumed = assumes_boxes(record);
  if (!record.error) check_fit(record);
  if (is_assumed) take_box_of_puzzle(record);
  if (record.error) return false;

  if (!is_assumed) {
    record.box = houses_.regions.empty() ? box_ : BoxShape{};
    std::erase_if(record.notes, [](const Note& n) { return n.code == NoteCode::kBoxFromFrame; });
  } else if (!record.box) {
    record.box = default_box_shape(record.grid.size);
  }
  return true;
}

}  // namespace sudoku::detail
