// The half of `Options` that fits a record to them, and gives it its rules.

#include "core/build.hpp"
#include "core/check/violations.hpp"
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

bool has_own_regions(const Record& record) {
  return !kIsSmallBuild && record.info && !record.info->regions.empty();
}

}  // namespace

void Options::check_fit(Record& record) const {
  const int size = record.grid.size;
  if (reading_.size != 0 && size != reading_.size) {
    record.refuse(ErrorCode::kSizeMismatch, record.start,
                  "The grid is {actual}×{actual}; it must be {expected}×{expected}.",
                  {size, size, reading_.size, reading_.size});
  } else if (has_own_regions(record) &&
             (box_ || (!variant_.regions.empty() && variant_.regions != record.info->regions))) {
    record.refuse(ErrorCode::kSizeMismatch, record.start,
                  "The puzzle has regions of its own, and an option gives others.");
  } else if (size < least_size_) {
    record.refuse(ErrorCode::kSizeMismatch, record.start,
                  "The grid is {size}×{size}, which is too small for the extra houses.",
                  {size, size});
  } else if (variant_.regions.empty() && !has_own_regions(record) && !default_box_shape(size)) {
    record.refuse(ErrorCode::kNeedsRegions, record.start,
                  "A {size}×{size} grid has no boxes; it needs the regions option.", {size, size});
  }
}

void Options::note_other_box_shapes(Record& record) const {
  const int size = record.grid.size;
  for (int rows = 2; rows * 2 <= size; ++rows) {
    const BoxShape other{rows, size / rows};
    if (other.size() != size || other == record.box) continue;
    if (find_violations(record.grid, nullptr, *last_rules_).empty()) return;
    if (!find_violations(record.grid, nullptr, Rules(size, other, variant_)).empty()) continue;
    record.note(NoteCode::kOtherBoxShape,
                "The grid breaks the rules with {}×{} boxes, but keeps them with {}×{} boxes.",
                {record.box.rows, record.box.columns, other.rows, other.columns});
  }
}

/// Returns whether they fit it.
bool Options::use_rules_of(Record& record) {
  const int size = record.grid.size;
  const PuzzleInfo* const own = kIsSmallBuild ? nullptr : record.info.get();
  if (!last_rules_ || last_rules_->size() != size || last_rules_->box() != record.box ||
      last_info_.get() != own) {
    Variant variant = variant_;
    if (has_own_regions(record)) variant.regions = own->regions;
    if (own != nullptr)
      variant.rules.insert(variant.rules.end(), own->rules.begin(), own->rules.end());
    last_rules_.emplace(size, record.box, variant);
    last_info_ = record.info;
  }
  if (own != nullptr) record.rules = last_rules_->list();
  if (!last_rules_->misfit()) return true;
  const ErrorCode code =
      last_rules_->is_too_large() ? ErrorCode::kTooLarge : ErrorCode::kSizeMismatch;
  record.error = ReadError{last_rules_->misfit(), code, record.start};
  return false;
}

const Rules* Options::apply(Record& record) {
  if (puzzle_) record.take_puzzle(*puzzle_);
  const bool is_assumed = !box_ && variant_.regions.empty() && !has_own_regions(record);
  if (!record.error) check_fit(record);
  if (is_assumed) take_box_of_puzzle(record);
  if (record.error) return nullptr;

  if (!is_assumed) {
    record.box = variant_.regions.empty() ? box_ : BoxShape{};
    std::erase_if(record.notes, [](const Note& n) { return n.code == NoteCode::kBoxFromFrame; });
  } else if (!record.box) {
    record.box = default_box_shape(record.grid.size);
  }
  if (!use_rules_of(record)) return nullptr;
  if (is_assumed && !record.info) note_other_box_shapes(record);
  return &*last_rules_;
}

}  // namespace sudoku::detail
