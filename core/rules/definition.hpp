#pragma once

// Between a rule as callers write it, `sudoku::Rule`, and a rule as the core holds it.

#include <optional>
#include <string>

#include "core/rules/rule.hpp"
#include "sudoku/rule.hpp"

namespace sudoku::detail {

/// Calls `visit` with the name and the value of each field of a written rule, but for its type.
template <typename WrittenRule, typename Visit>
void for_each_field(WrittenRule& rule, Visit visit) {
  visit("cells", rule.cells);
  visit("sum", rule.sum);
  visit("difference", rule.difference);
  visit("value", rule.value);
  visit("count", rule.count);
  visit("circle", rule.circle);
  visit("twins", rule.twins);
  visit("values", rule.values);
  visit("allowed", rule.allowed);
  visit("along", rule.along);
}

/// Why a written rule fits no grid at all.
struct RuleFault {
  /// It is worded to follow the rule's name: "has 3 cells; it needs 2".
  std::string message;
  /// The type or a field is unknown or missing, as against a value that is out of range.
  bool is_malformed = false;
};

/// Sets `rule` to what `written` means, unless it has a fault.
[[nodiscard]] std::optional<RuleFault> define_rule(const sudoku::Rule& written, Rule& rule);

/// The reverse, for a rule that has been placed on a grid.
[[nodiscard]] sudoku::Rule write_rule(const Rule& rule);

}  // namespace sudoku::detail
