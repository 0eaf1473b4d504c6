#pragma once

#include "core/search/learning/assignment.hpp"
#include "core/search/network/network.hpp"

namespace sudoku::detail::learning {

/// Rules out the rivals of a placement that holds: the cell's other values, and the same value
/// among its peers. Stops at a rival that holds too and returns it; else returns kNoLiteral.
Literal rule_out_rivals(Literal placed, const Network& network, Assignment& assignment);

}  // namespace sudoku::detail::learning
