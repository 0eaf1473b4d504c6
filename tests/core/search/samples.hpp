#pragma once

#include "core/model/grid.hpp"
#include "core/rules/rules.hpp"
#include "tests/core/support/grids.hpp"

namespace sudoku::detail::test {

/// Rules, and a grid that keeps them.
struct Sample {
  Rules rules;
  Grid solution;
};

/// Plain boxes, or any mix of diagonals, jigsaw regions and extra houses. A prime size is always a
/// jigsaw. For sizes up to 7, which brute force can fill.
Sample random_sample(int size, Random& random);

/// Jigsaw regions and extra houses that `solution`, which has boxes of the given shape, keeps.
Variant random_variant(const Grid& solution, BoxShape box, Random& random);

/// `grid` with `count` different cells each given another value. They may have been empty.
Grid with_typos(const Grid& grid, int count, Random& random);

/// `grid` with up to `count` empty cells filled at random, so that no house repeats a value.
Grid with_guesses(Grid grid, int count, const Rules& rules, Random& random);

}  // namespace sudoku::detail::test
