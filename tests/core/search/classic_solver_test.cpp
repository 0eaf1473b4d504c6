#include <gtest/gtest.h>

#include <bit>
#include <cstdint>

#include "core/search/classic/solver.hpp"
#include "tests/core/support/grids.hpp"

namespace sudoku::detail::test {
namespace {

constexpr BoxShape kBox{3, 3};

Solutions solve(const Grid& puzzle, std::uint64_t limit) {
  Deadline never;
  return find_classic_solutions(puzzle, limit, never);
}

/// The values of the other cells in the row, column and box of `cell`.
ValueSet seen_from(const Grid& grid, Cell cell) {
  const int row = cell / 9;
  const int column = cell % 9;
  const Cell corner = row / 3 * 27 + column / 3 * 3;
  ValueSet seen = 0;
  for (int i = 0; i < 9; ++i) {
    for (const Cell peer : {row * 9 + i, i * 9 + column, corner + i / 3 * 9 + i % 3}) {
      if (peer != cell) seen |= only(grid[peer]);
    }
  }
  return seen;
}

bool has_clash(const Grid& grid) {
  for (Cell cell = 0; cell < kClassicCells; ++cell) {
    if ((seen_from(grid, cell) & only(grid[cell])) != 0) return true;
  }
  return false;
}

/// Plain backtracking, which shares nothing with the solver. The givens must not clash.
std::uint64_t reference_count(Grid& grid) {
  Cell best = -1;
  ValueSet values = 0;
  for (Cell cell = 0; cell < kClassicCells; ++cell) {
    if (grid[cell] != kEmpty) continue;
    const ValueSet free = all_values(9) & ~seen_from(grid, cell);
    if (best >= 0 && std::popcount(free) >= std::popcount(values)) continue;
    best = cell;
    values = free;
    if (std::popcount(values) < 2) break;
  }
  if (best < 0) return 1;
  std::uint64_t count = 0;
  for (; values != 0; values &= values - 1) {
    grid[best] = std::countr_zero(values) + 1;
    count += reference_count(grid);
  }
  grid[best] = kEmpty;
  return count;
}

bool solves(const Grid& solution, const Grid& puzzle) {
  for (Cell cell = 0; cell < kClassicCells; ++cell) {
    if (puzzle[cell] != kEmpty && puzzle[cell] != solution[cell]) return false;
  }
  return solution.size == kClassicSize && solution.is_full() && !has_clash(solution);
}

void expect_like_reference(Grid puzzle) {
  SCOPED_TRACE(line_of(puzzle));
  const Solutions found = solve(puzzle, UINT64_MAX);
  EXPECT_FALSE(found.timed_out);
  ASSERT_EQ(found.count, has_clash(puzzle) ? 0 : reference_count(puzzle));
  for (std::uint64_t i = 0; i < found.count && i < 2; ++i) {
    EXPECT_TRUE(solves(found.first[i], puzzle)) << found.first[i];
  }
  EXPECT_TRUE(found.count < 2 || found.first[0] != found.first[1]);
}

TEST(ClassicSolver, CountsLikeBacktracking) {
  Random random(1);
  for (int round = 0; round < 110; ++round) {
    expect_like_reference(with_holes(random_solution(kBox, random), round / 2, random));
  }
}

TEST(ClassicSolver, CountsLikeBacktrackingWithAWrongGiven) {
  Random random(2);
  for (int round = 0; round < 100; ++round) {
    Grid puzzle = with_holes(random_solution(kBox, random), 45 + round % 10, random);
    // A given that clashes with nothing takes a search to refute.
    Cell cell = 0;
    do {
      cell = below(kClassicCells, random);
    } while (puzzle[cell] != kEmpty);
    do {
      puzzle[cell] = 1 + below(9, random);
    } while (has_clash(puzzle));
    expect_like_reference(puzzle);
  }
}

TEST(ClassicSolver, RefusesEveryTypoInASolvedGrid) {
  Random random(3);
  const Grid solution = random_solution(kBox, random);
  for (Cell cell = 0; cell < kClassicCells; ++cell) {
    for (Value value = 1; value <= 9; ++value) {
      Grid grid = solution;
      grid[cell] = value;
      EXPECT_EQ(solve(grid, 2).count, value == solution[cell] ? 1U : 0U) << grid;
    }
  }
}

TEST(ClassicSolver, RefusesJustThePairsOfGivensThatClash) {
  for (Cell first = 0; first < kClassicCells; ++first) {
    for (Cell second = 0; second < first; ++second) {
      Grid puzzle{.size = kClassicSize};
      puzzle[first] = puzzle[second] = 1 + (first + second) % 9;
      ASSERT_EQ(solve(puzzle, 1).count, seen_from(puzzle, first) == 0 ? 1U : 0U) << puzzle;
    }
  }
}

TEST(ClassicSolver, StopsAtTheLimit) {
  for (const std::uint64_t limit : {1, 2, 3, 1000}) {
    const Solutions found = solve(Grid{.size = kClassicSize}, limit);
    EXPECT_EQ(found.count, limit);
    EXPECT_FALSE(found.timed_out);
  }
}

TEST(ClassicSolver, GivesTheSameSolutionsWhateverCameBefore) {
  Random random(4);
  const Grid puzzle = with_holes(random_solution(kBox, random), 65, random);
  const Solutions before = solve(puzzle, 2);
  solve(Grid{.size = kClassicSize}, 100);
  EXPECT_EQ(solve(puzzle, 50).first, before.first);
}

TEST(ClassicSolver, KeepsItsCountWhenTimeRunsOut) {
  Deadline at_once([] { return 0.0; }, 0);
  const Solutions found = find_classic_solutions(Grid{.size = kClassicSize}, UINT64_MAX, at_once);
  EXPECT_TRUE(found.timed_out);
  EXPECT_GT(found.count, 2U);
  EXPECT_LT(found.count, 2000U);
}

TEST(ClassicSolver, DecidesAnEasyPuzzleWithoutReadingTheClock) {
  Random random(5);
  Deadline at_once([] { return 0.0; }, 0);
  const Grid puzzle = with_holes(random_solution(kBox, random), 45, random);
  EXPECT_FALSE(find_classic_solutions(puzzle, 2, at_once).timed_out);
}

}  // namespace
}  // namespace sudoku::detail::test
