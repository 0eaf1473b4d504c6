#pragma once

// Whether the cells of a rule fit a grid. A fault is worded to follow the rule's name.

#include <optional>
#include <string>

#include "core/model/box_shape.hpp"
#include "core/model/message.hpp"
#include "core/rules/rule.hpp"

namespace sudoku::detail {

/// Why a rule fits no grid at all, or else an empty text.
std::string find_flaw(const Rule& rule);

/// Turns the rule's named cells into indexes and fills in its usual number. Returns why it does not
/// fit this grid, or nothing.
std::optional<Wording> place_rule(Rule& rule, int size, BoxShape box);

}  // namespace sudoku::detail
