#include "core/search/explain.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <vector>

#include "core/search/search.hpp"
#include "tests/core/search/brute_force.hpp"
#include "tests/core/search/samples.hpp"

namespace sudoku::detail::test {
namespace {

/// Counts solutions up to two.
using Counter = std::size_t (*)(const Grid&, const Rules&);

std::size_t count_by_brute_force(const Grid& puzzle, const Rules& rules) {
  return list_solutions(puzzle, rules, 2).size();
}

std::size_t count_by_search(const Grid& puzzle, const Rules& rules) {
  Deadline never;
  return find_solutions(puzzle, rules, 2, never).count;
}

Explanation explained(const Grid& puzzle, const Rules& rules) {
  Deadline never;
  return explain(puzzle, rules, never);
}

Grid with(Grid grid, Cell cell, Value value) {
  grid[cell] = value;
  return grid;
}

std::vector<Cell> redundant_givens(const Grid& puzzle, const Rules& rules, Counter count) {
  std::vector<Cell> cells;
  for (Cell cell = 0; cell < puzzle.cell_count(); ++cell) {
    if (puzzle[cell] == kEmpty) continue;
    if (count(with(puzzle, cell, kEmpty), rules) == 1) cells.push_back(cell);
  }
  return cells;
}

std::vector<Cell> undetermined_cells(const Grid& puzzle, const Rules& rules, Counter count) {
  std::vector<Cell> cells;
  for (Cell cell = 0; cell < puzzle.cell_count(); ++cell) {
    if (puzzle[cell] != kEmpty) continue;
    int possible = 0;
    for (int value = 1; value <= puzzle.size && possible < 2; ++value) {
      if (count(with(puzzle, cell, value), rules) != 0) ++possible;
    }
    if (possible == 2) cells.push_back(cell);
  }
  return cells;
}

void expect_minimal_contradiction(const std::vector<Cell>& cells, const Grid& puzzle,
                                  const Rules& rules, Counter count) {
  EXPECT_TRUE(std::ranges::is_sorted(cells));
  Grid blamed{.size = puzzle.size};
  for (const Cell cell : cells) blamed[cell] = puzzle[cell];
  EXPECT_EQ(count(blamed, rules), 0U) << blamed;
  for (const Cell cell : cells) EXPECT_NE(count(with(blamed, cell, kEmpty), rules), 0U) << blamed;
}

Uniqueness expect_right_reason(const Grid& puzzle, const Rules& rules, Counter count) {
  SCOPED_TRACE(line_of(puzzle));
  const auto [solutions, reason, blamed_rules] = explained(puzzle, rules);
  EXPECT_EQ(solutions.count, count(puzzle, rules));
  if (!reason) {
    ADD_FAILURE() << "No reason.";
  } else if (solutions.count == 0) {
    expect_minimal_contradiction(*reason, puzzle, rules, count);
  } else if (solutions.count == 1) {
    EXPECT_EQ(*reason, redundant_givens(puzzle, rules, count));
  } else {
    EXPECT_EQ(*reason, undetermined_cells(puzzle, rules, count));
  }
  return solutions.uniqueness();
}

TEST(Explain, AgreesWithBruteForce) {
  Random random(1);
  std::map<Uniqueness, int> seen;
  for (int round = 0; round < 450; ++round) {
    const int size = 4 + round % 3;
    const auto [rules, solution] = random_sample(size, random);
    Grid puzzle = with_holes(solution, size * size - below(3 * size, random), random);
    if (below(2, random) == 0) puzzle = with_guesses(puzzle, 2, rules, random);
    if (below(8, random) == 0) puzzle = with_typos(puzzle, 2, random);
    ++seen[expect_right_reason(puzzle, rules, count_by_brute_force)];
  }
  EXPECT_GT(seen[Uniqueness::kUnsolvable], 50);
  EXPECT_GT(seen[Uniqueness::kUnique], 50);
  EXPECT_GT(seen[Uniqueness::kMultiple], 50);
}

TEST(Explain, AgreesWithSeparateSearchesOnLargerGrids) {
  Random random(2);
  for (int round = 0; round < 36; ++round) {
    const BoxShape box = round < 30 ? BoxShape{3, 3} : BoxShape{3, 4};
    const Rules rules(box.size(), box);
    const int holes = box.size() * box.size() * (45 + below(20, random)) / 100;
    const Grid puzzle = with_holes(random_solution(box, random), holes, random);
    expect_right_reason(with_guesses(puzzle, round % 2, rules, random), rules, count_by_search);
  }
}

TEST(Explain, BlamesTheTwoGivensThatClash) {
  const Grid puzzle = grid_of("1..1..2..3......");
  EXPECT_EQ(explained(puzzle, Rules(4, {2, 2})).reason, (std::vector<Cell>{0, 3}));
}

TEST(Explain, BlamesNoGivenWhereTheRulesAloneHaveNoSolution) {
  // The first cell differs from all of the last row, which holds every value.
  Variant variant;
  for (const std::uint16_t cell : {13, 14, 15}) {
    variant.extra_houses.push_back({.length = 2, .storage = {0, cell}});
  }
  const auto [solutions, reason, blamed_rules] =
      explained(grid_of("1.....2........."), Rules(4, {2, 2}, variant));
  EXPECT_EQ(solutions.uniqueness(), Uniqueness::kUnsolvable);
  EXPECT_EQ(reason, std::vector<Cell>{});
}

}  // namespace
}  // namespace sudoku::detail::test
