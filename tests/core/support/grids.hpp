#pragma once

#include <ostream>
#include <random>
#include <string>
#include <string_view>

#include "core/model/box_shape.hpp"
#include "core/model/grid.hpp"

namespace sudoku::detail {

/// Lets GoogleTest print a grid.
std::ostream& operator<<(std::ostream& out, const Grid& grid);

namespace test {

using Random = std::mt19937;

/// A number from 0 to `bound - 1`, the same with every standard library.
inline int below(int bound, Random& random) { return static_cast<int>(random() % bound); }

/// One character for each cell: 1 to 9, then A onward, with `.` or `0` for empty.
Grid grid_of(std::string_view line);
std::string line_of(const Grid& grid);

/// `grid` under a random symmetry: values renamed, bands, stacks and the lines in them reordered,
/// and transposed if its boxes are square.
Grid shuffled(const Grid& grid, BoxShape box, Random& random);

/// A random solved grid with boxes of the given shape.
Grid random_solution(BoxShape box, Random& random);

/// `grid` with `count` of its filled cells emptied.
Grid with_holes(Grid grid, int count, Random& random);

}  // namespace test
}  // namespace sudoku::detail
