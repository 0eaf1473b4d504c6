#include "core/search/search.hpp"

#include <gtest/gtest.h>

#include <cstdint>
#include <string>

#include "core/check/check.hpp"
#include "core/search/classic/solver.hpp"
#include "core/search/searcher.hpp"
#include "tests/core/search/brute_force.hpp"
#include "tests/core/search/samples.hpp"

namespace sudoku::detail::test {
namespace {

constexpr std::uint64_t kNoLimit = UINT64_MAX;

Solutions search(const Grid& puzzle, const Rules& rules, std::uint64_t limit) {
  Deadline never;
  return find_solutions(puzzle, rules, limit, never);
}

void expect_sound(const Solutions& found, const Grid& puzzle, const Rules& rules) {
  EXPECT_FALSE(found.timed_out) << puzzle;
  EXPECT_TRUE(found.count < 1 || solves(found.first[0], puzzle, rules)) << puzzle;
  EXPECT_TRUE(found.count < 2 || solves(found.first[1], puzzle, rules)) << puzzle;
  EXPECT_TRUE(found.count < 2 || found.first[0] != found.first[1]) << puzzle;
}

TEST(Search, CountsAsBruteForceDoes) {
  constexpr int kLimit = 300;
  Random random(1);
  for (int round = 0; round < 600; ++round) {
    const int size = 4 + round % 3;
    const auto [rules, solution] = random_sample(size, random);
    const Grid sparse = with_holes(solution, size * size - below(3 * size, random), random);
    const Grid puzzle = with_guesses(sparse, below(3, random), rules, random);
    const Solutions found = search(puzzle, rules, kLimit);
    ASSERT_EQ(found.count, list_solutions(puzzle, rules, kLimit).size()) << round << " " << puzzle;
    expect_sound(found, puzzle, rules);
  }
}

TEST(Search, CountsEveryGridOfSize4) {
  const Grid empty{.size = 4};
  EXPECT_EQ(search(empty, Rules(4, {2, 2}), kNoLimit).count, 288U);
  EXPECT_EQ(search(empty, Rules(4, {2, 2}, {.diagonals = true}), kNoLimit).count, 48U);
}

TEST(Search, CountsEveryGridOfSize6WithOneRowFixed) {
  const Grid puzzle = grid_of("123456" + std::string(30, '.'));
  EXPECT_EQ(search(puzzle, Rules(6, {2, 3}), kNoLimit).count, 28'200'960U / 720);
}

TEST(Search, GeneralAndClassicSolversAgree) {
  constexpr int kLimit = 500;
  const Rules rules(9, {3, 3});
  Random random(2);
  for (int round = 0; round < 300; ++round) {
    const Grid sparse = with_holes(random_solution({3, 3}, random), 40 + round % 22, random);
    const Grid puzzle = with_guesses(sparse, below(3, random), rules, random);
    Deadline never;
    const Solutions general = find_general_solutions(puzzle, rules, kLimit, never);
    ASSERT_EQ(general.count, find_classic_solutions(puzzle, kLimit, never).count) << puzzle;
    expect_sound(general, puzzle, rules);
  }
}

TEST(Search, FillsEveryBoxShape) {
  Random random(3);
  for (int rows = 2; rows * rows <= kMaxSize; ++rows) {
    for (int columns = rows; rows * columns <= kMaxSize; ++columns) {
      const BoxShape box{rows, columns};
      const Grid solution = random_solution(box, random);
      const Rules rules(box.size(), box);
      for (const int percent : {40, 100}) {
        const Grid puzzle = with_holes(solution, solution.cell_count() * percent / 100, random);
        const Solutions found = search(puzzle, rules, 2);
        EXPECT_GE(found.count, percent == 100 ? 2U : 1U) << puzzle;
        expect_sound(found, puzzle, rules);
      }
    }
  }
}

TEST(Search, SolvesLargeVariants) {
  Random random(4);
  for (const BoxShape box : {BoxShape{3, 3}, {3, 4}, {4, 4}, {5, 5}}) {
    const Grid solution = random_solution(box, random);
    const Rules rules(box.size(), box, random_variant(solution, box, random));
    const Grid puzzle = with_holes(solution, solution.cell_count() * 45 / 100, random);
    const Solutions found = search(puzzle, rules, 2);
    EXPECT_GE(found.count, 1U) << puzzle;
    expect_sound(found, puzzle, rules);
  }
}

TEST(Search, KeepsEveryOneOfManyHouses) {
  Variant variant;
  variant.extra_houses.resize(500);
  for (House& house : variant.extra_houses) house = {.length = 2, .storage = {0, 1}};
  variant.extra_houses.back() = {.length = 2, .storage = {0, 15}};
  const Rules rules(4, {2, 2}, variant);
  const Grid empty{.size = 4};
  EXPECT_EQ(search(empty, rules, kNoLimit).count, list_solutions(empty, rules).size());
}

TEST(Search, SeesThatManyValuesShareTooFewCells) {
  // Three boxes hold 1 to 11 below the first row, which leaves those values ten cells of that row.
  Grid puzzle{.size = 25};
  for (int box = 0; box < 3; ++box) {
    for (int i = 0; i < 11; ++i) puzzle[(1 + (i + box) % 4) * 25 + box * 5 + i / 4] = i + 1;
  }
  const Rules rules(25, {5, 5});
  ASSERT_TRUE(find_violations(puzzle, nullptr, rules).empty());
  EXPECT_EQ(search(puzzle, rules, 2).uniqueness(), Uniqueness::kUnsolvable);
}

TEST(Search, GivesTheSameSolutionsEachTime) {
  Random random(5);
  const Rules rules(16, {4, 4});
  const Grid puzzle = with_holes(random_solution({4, 4}, random), 170, random);
  const Solutions before = search(puzzle, rules, 2);
  search(Grid{.size = 16}, rules, 2);
  EXPECT_EQ(search(puzzle, rules, 2).first, before.first);
}

}  // namespace
}  // namespace sudoku::detail::test
