#pragma once

// The checker for rules that are not houses. Each constraint is taken alone, with every empty cell
// free to hold any value, so a rule is accused only if no way of filling the grid would keep it.

#include <vector>

#include "core/model/alphabet.hpp"
#include "core/rules/rules.hpp"

namespace sudoku::detail {

[[nodiscard]] bool breaks_any_rule(const Grid& grid, const Rules& rules);

/// Adds a violation for each fault, in the order of the rules.
void add_broken_rules(const Grid& grid, const Rules& rules, const Alphabet& alphabet,
                      std::vector<Violation>& violations);

/// Removes from each cell's values those that would plainly break a rule.
void remove_harmful_values(const Grid& grid, const Rules& rules, CellValues& values);

}  // namespace sudoku::detail
