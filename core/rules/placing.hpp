#pragma once

// Whether the cells of a rule fit a grid. A fault is worded to follow the rule's name.

#include <string>

#include "core/model/box_shape.hpp"
#include "core/model/wording.hpp"
#include "core/rules/rule.hpp"

namespace sudoku::detail {

/// "rules[1] (cage)"
std::string name_of_rule(int index, const Rule& rule);

/// Why a rule fits no grid at all, or nothing.
std::string find_flaw(const Rule& rule);

/// Turns the rule's named cells into indexes and fills in its usual number. Returns why it does not
/// fit this grid, or nothing.
Wording place_rule(Rule& rule, int size, BoxShape box);

}  // namespace sudoku::detail
