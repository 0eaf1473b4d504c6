#pragma once

// References that try every value in every cell, and share no code with the searches.

#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/model/grid.hpp"
#include "core/rules/rules.hpp"

namespace sudoku::detail::test {

/// The solutions of `puzzle`, up to `limit`.
std::vector<Grid> list_solutions(const Grid& puzzle, const Rules& rules,
                                 std::size_t limit = SIZE_MAX);

/// A solution of `puzzle` for each way of changing the fewest filled cells of `attempt`, or none if
/// that is more than `max_changes`.
std::vector<Grid> list_nearest_solutions(const Grid& attempt, const Grid& puzzle, int max_changes,
                                         const Rules& rules);

/// Whether `grid` is full, keeps the givens of `puzzle` and repeats no value in a house.
bool solves(const Grid& grid, const Grid& puzzle, const Rules& rules);

}  // namespace sudoku::detail::test
