#include "tests/core/search/samples.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "core/check/check.hpp"
#include "tests/core/search/brute_force.hpp"

namespace sudoku::detail::test {
namespace {

Cell random_cell_holding(Value value, const Grid& solution, Random& random) {
  Cell cell = below(solution.size, random) * solution.size;
  while (solution[cell] != value) ++cell;
  return cell;
}

/// Starts from the boxes, or from the rows if there are none. Two cells of one value can exchange
/// regions and leave the grid solved.
std::vector<std::uint8_t> random_regions(const Grid& solution, BoxShape box, Random& random) {
  const int size = solution.size;
  std::vector<std::uint8_t> regions(solution.cell_count());
  for (Cell cell = 0; cell < solution.cell_count(); ++cell) {
    const int row = cell / size;
    regions[cell] = box ? row / box.rows * box.rows + cell % size / box.columns : row;
  }
  for (int round = 0; round < size; ++round) {
    const Cell cell = below(solution.cell_count(), random);
    std::swap(regions[cell], regions[random_cell_holding(solution[cell], solution, random)]);
  }
  return regions;
}

std::vector<House> random_extra_houses(const Grid& solution, Random& random) {
  std::vector<House> houses(1 + below(3, random));
  for (House& house : houses) {
    const int length = below(2, random) == 0 ? solution.size : 2 + below(solution.size - 1, random);
    for (int value = 1; value <= length; ++value) {
      house.add(random_cell_holding(value, solution, random));
    }
  }
  return houses;
}

Grid cyclic_square(int size) {
  Grid grid{.size = size};
  // A step of two from row to row keeps the diagonals too, if the size is a prime above 3.
  for (Cell cell = 0; cell < grid.cell_count(); ++cell) {
    grid[cell] = (cell / size * 2 + cell) % size + 1;
  }
  return grid;
}

Grid random_diagonal_solution(BoxShape box, Random& random) {
  const Rules rules(box.size(), box, {.diagonals = true});
  while (true) {
    const Grid seed = with_guesses(Grid{.size = box.size()}, box.size(), rules, random);
    const std::vector<Grid> found = list_solutions(seed, rules, 1);
    if (!found.empty()) return found[0];
  }
}

}  // namespace

Sample random_sample(int size, Random& random) {
  BoxShape box = default_box_shape(size);
  if (below(2, random) == 0) std::swap(box.rows, box.columns);
  Variant variant{.diagonals = below(4, random) == 0};
  Grid solution = cyclic_square(size);
  if (box) {
    solution =
        variant.diagonals ? random_diagonal_solution(box, random) : random_solution(box, random);
  }
  if (!box || below(4, random) == 0) variant.regions = random_regions(solution, box, random);
  if (below(4, random) == 0) variant.extra_houses = random_extra_houses(solution, random);
  return {Rules(size, box, variant), solution};
}

Variant random_variant(const Grid& solution, BoxShape box, Random& random) {
  return {.regions = random_regions(solution, box, random),
          .extra_houses = random_extra_houses(solution, random)};
}

Grid with_typos(const Grid& grid, int count, Random& random) {
  Grid result = grid;
  while (count > 0) {
    const Cell cell = below(grid.cell_count(), random);
    if (result[cell] != grid[cell]) continue;
    result[cell] = 1 + below(grid.size, random);
    if (result[cell] != grid[cell]) --count;
  }
  return result;
}

Grid with_guesses(Grid grid, int count, const Rules& rules, Random& random) {
  for (int tries = 10 * count; count > 0 && tries > 0; --tries) {
    Grid guessed = grid;
    const Cell cell = below(grid.cell_count(), random);
    guessed[cell] = 1 + below(grid.size, random);
    if (grid[cell] != kEmpty || !find_violations(guessed, nullptr, rules).empty()) continue;
    grid = guessed;
    --count;
  }
  return grid;
}

}  // namespace sudoku::detail::test
