#pragma once

#include <array>

#include "core/model/grid.hpp"
#include "core/rules/rules.hpp"

namespace sudoku::detail {

/// For each empty cell, the values that none of its houses holds yet, and that would plainly break
/// no other rule.
std::array<ValueSet, kMaxCells> find_candidates(const Grid& grid, const Rules& rules);

}  // namespace sudoku::detail
