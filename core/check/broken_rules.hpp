#pragma once

// The checker for rules that are not houses. Each constraint is taken alone, with every empty cell
// free to hold any value, so a rule is accused only if no way of filling the grid would keep it.

#include <vector>

#include "core/check/violations.hpp"

namespace sudoku::detail {

void add_broken_rules(const Grid& grid, const Rules& rules, std::vector<Violation>& violations);

/// For each cell of the constraint, the values that would not plainly break it.
std::vector<ValueSet> find_harmless_values(const Constraint& constraint, const Grid& grid);

}  // namespace sudoku::detail
