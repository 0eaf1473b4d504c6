#pragma once

// The checks of houses and of the other rules together.

#include <vector>

#include "core/check/broken_rules.hpp"
#include "core/check/houses.hpp"

namespace sudoku::detail {

/// Whether no rule is broken so far.
[[nodiscard]] inline bool keeps_rules(const Grid& grid, const Rules& rules) {
  return !has_repeat(grid, rules) && !breaks_any_rule(grid, rules);
}

/// Each changed given of `puzzle`, which may be null, then each repeat, then each other fault.
[[nodiscard]] inline std::vector<Violation> find_violations(const Grid& grid, const Grid* puzzle,
                                                            const Rules& rules,
                                                            const Phrasing& phrasing = {}) {
  std::vector<Violation> violations;
  if (puzzle != nullptr) add_changed_givens(grid, *puzzle, phrasing, violations);
  add_repeats(grid, rules, phrasing, violations);
  add_broken_rules(grid, rules, phrasing.alphabet, violations);
  return violations;
}

/// For each empty cell, the values that none of its houses holds yet, and that would plainly break
/// no other rule.
[[nodiscard]] inline CellValues find_candidates(const Grid& grid, const Rules& rules) {
  CellValues candidates = find_free_values(grid, rules.houses());
  remove_harmful_values(grid, rules, candidates);
  return candidates;
}

}  // namespace sudoku::detail
