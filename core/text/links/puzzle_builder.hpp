#pragma once

#include <memory>
#include <string_view>

#include "core/rules/rule_types.hpp"
#include "core/text/records/record.hpp"
#include "core/text/syntax/json_value.hpp"

namespace sudoku::detail {

/// Fills a record with what a link or a puzzle file says. Whatever it cannot use as a rule, it
/// lists as unchecked.
class PuzzleBuilder {
 public:
  /// Makes the record unreadable if no grid has this size.
  PuzzleBuilder(int size, Record& record);

  explicit operator bool() const { return !record_.error; }
  int size() const { return record_.grid.size; }
  PuzzleInfo& info() { return *info_; }

  /// `value` is 0 for an empty cell. One that is out of range makes the record unreadable.
  void set_cell(Cell cell, int value, bool is_given);
  /// One value for each cell. It is ignored unless all are in range.
  void store_solution(const Numbers& values);
  /// A label for each cell, or a negative number for a cell in no region.
  void set_regions(const Numbers& labels);
  /// Whether each cell is in a box or a region.
  bool has_areas() const { return has_areas_; }

  /// Adds a rule, or if it is not usable, lists it as unchecked under `source`, the format's own
  /// name for it. A cell that could not be read is kNoCell.
  void add_rule(std::string_view source, const RuleType& type, const Numbers& cells = {},
                const Numbers& parameter = {});
  void add_diagonal(bool from_top_left);
  /// The extra boxes of windoku, one cell apart from each other and from the edge.
  void add_windows();
  void leave_unchecked(std::string_view kind);

  void finish();

 private:
  Record& record_;
  std::shared_ptr<PuzzleInfo> info_;
  Grid givens_;
  bool has_areas_ = true;
};

/// A JSON string as well-formed text, or nothing for any other value.
std::string text_of(JsonValue value);

/// Whether `key` is in `list`, which has a space before and after each key, as in " size grid ".
bool is_listed(std::string_view key, std::string_view list);

/// Whether a value is anything but absent, null, false, 0 or empty.
bool is_set(JsonValue value);

}  // namespace sudoku::detail
